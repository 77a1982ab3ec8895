#include "importers/runtimes/environments.h"

#include "importers/files.h"
#include "importers/runtimes/python.h"
#include "importers/source_file.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

namespace opscope {
namespace {

namespace fs = std::filesystem;

std::string defaultPython = "python3";

std::string variable(const char* name, const std::string& otherwise = {})
{
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return value && *value != '\0' ? value : otherwise;
}

/// Keras or PyTorch, or nothing.
std::string frameworkOf(const std::string& path)
{
    constexpr int64_t headSize = 512;
    std::error_code ignored;
    if (fs::exists(fs::path(path) / "config.json", ignored) && fs::exists(fs::path(path) / "model.weights.h5", ignored))
        return "Keras";
    if (!fs::is_regular_file(path, ignored))
        return {};
    std::string head(headSize, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), headSize);
    const bool isZip = head.starts_with("PK\x03\x04");
    if (head.starts_with("\x89HDF\r\n") ||
        (isZip && (head.find("keras_version") != std::string::npos || endingOf(path) == ".keras")))
        return "Keras";
    return isZip && endingOf(path) == ".pt2" ? "PyTorch" : "";
}

/// In a folder for the path, one for this version of the file.
fs::path exportFolderOf(const std::string& path)
{
    std::error_code ignored;
    const fs::path file = fs::is_directory(path, ignored) ? fs::path(path) / "model.weights.h5" : fs::path(path);
    return fs::path(variable("XDG_CACHE_HOME", variable("HOME") + "/.cache")) / "opscope/exports" /
           std::to_string(std::hash<std::string>()(fs::canonical(path, ignored))) /
           (std::to_string(fs::file_size(file, ignored)) + '_' +
            std::to_string(fs::last_write_time(file, ignored).time_since_epoch().count()));
}

} // namespace

std::string usualPython()
{
    return variable("OPSCOPE_PYTHON", defaultPython);
}

void setDefaultPython(const std::string& python)
{
    defaultPython = python;
}

std::vector<std::string> findPythons()
{
    const fs::path home = variable("HOME");
    std::vector<fs::path> roots = {variable("VIRTUAL_ENV"), variable("CONDA_PREFIX"), home / ".venv", home / "venv"};
    std::ifstream conda(home / ".conda/environments.txt");
    for (std::string line; std::getline(conda, line);)
        roots.emplace_back(line);
    std::error_code error;
    for (const fs::path& folder :
         {fs::path(variable("WORKON_HOME", home / ".virtualenvs")), home / ".venvs", home / ".pyenv/versions",
          home / ".local/share/virtualenvs", home / ".cache/pypoetry/virtualenvs",
          fs::path(variable("MAMBA_ROOT_PREFIX", home / "micromamba")) / "envs"}) {
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
            roots.push_back(entry->path());
    }
    std::vector<fs::path> programs = {variable("OPSCOPE_PYTHON")};
    std::ranges::transform(roots, std::back_inserter(programs),
                           [](const fs::path& root) { return root / "bin/python"; });
    std::istringstream folders(variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');)
        programs.push_back(fs::path(folder) / "python3");

    // The interpreter of a virtual environment is a link, so it is its folder that tells it from others.
    std::set<fs::path> seen;
    std::vector<std::string> found;
    for (const fs::path& program : programs) {
        if (program.is_absolute() && access(program.c_str(), X_OK) == 0 &&
            seen.insert(fs::canonical(program.parent_path(), error)).second)
            found.push_back(program);
    }
    return found;
}

std::map<std::string, std::string> packagesOf(const std::string& python)
{
    return Python(python).ask({{"verb", "packages"}}).at("packages");
}

Tokens tokenize(const std::string& python, const std::string& tokenizerFile, const std::string& text)
{
    return withContext(tokenizerFile, [&] {
        FileSlice::whole(tokenizerFile);
        const nlohmann::json answer = Python::at(python)->ask(
            {{"verb", "tokenize"}, {"tokenizer", fs::absolute(tokenizerFile).string()}, {"text", text}});
        return Tokens{answer.at("ids"), answer.at("tokens")};
    });
}

bool needsExport(const std::string& path)
{
    std::error_code ignored;
    return !frameworkOf(path).empty() && !exists(exportFolderOf(path) / "model", ignored);
}

std::string exportedForm(const std::string& path, const std::string& python)
{
    const std::string framework = frameworkOf(path);
    if (framework.empty())
        return {};
    try {
        const fs::path folder = exportFolderOf(path);
        const fs::path home = folder.parent_path();
        if (exists(folder / "model"))
            return folder / "model";
        if (python.empty())
            throw Unsupported(tr("%1: only %2 reads this file, and may run code in it; to have it exported, open it "
                                 "from the File menu or give --python",
                                 path, framework));
        // Exports of the file's earlier versions go, and so does what a failure has left.
        remove_all(home);
        create_directories(home / "unfinished");
        withContext(path, [&] {
            constexpr double patience = 3600;
            Python::at(python)->ask({{"verb", framework == "Keras" ? "export_keras" : "export_torch"},
                                     {"model", fs::absolute(path).string()},
                                     {"folder", (home / "unfinished").string()}},
                                    patience);
        });
        fs::rename(home / "unfinished", folder);
        return folder / "model";
    } catch (const fs::filesystem_error& error) {
        throw Error(tr("%1: it cannot be exported to %2: %3", path, error.path1().string(), error.code().message()));
    }
}

} // namespace opscope
