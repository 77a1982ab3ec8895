#include "importers/tensorflow/related_formats.h"

#include "core/base/error.h"
#include "importers/tensorflow/checkpoint_index.h"
#include "importers/tensorflow/meta_graph_reader.h"

#include <algorithm>

namespace opscope {
namespace {

using Path = std::filesystem::path;

bool isFile(const Path& path)
{
    std::error_code ignored;
    return is_regular_file(path, ignored);
}

bool isShard(Path path)
{
    return path.extension().string().starts_with(".data-") && isFile(path.replace_extension(".index"));
}

/// Empty if there is none.
Path savedModelIn(const Path& folder)
{
    for (const char* name : {"saved_model.pb", "saved_model.pbtxt"}) {
        if (isFile(folder / name))
            return folder / name;
    }
    return {};
}

[[noreturn]] void refuseCheckpoint(const Path& prefix)
{
    const Path above = (prefix.parent_path() / "..").lexically_normal();
    if (const std::string graph = prefix.string() + ".meta"; isFile(graph))
        throw Unsupported(tr("it is part of a TensorFlow checkpoint; open its graph, “%1”", graph));
    if (prefix.filename() == "variables" && !savedModelIn(above).empty())
        throw Unsupported(tr("it holds the variables of a SavedModel; open the folder “%1”", above.string()));
    throw Unsupported(
        tr("it is a TensorFlow checkpoint, which holds variables but no graph; put its .meta file beside it and open "
           "that, or restore it into its model in Python and export a SavedModel with tf.saved_model.save(MODEL, "
           "FOLDER)"));
}

Path modelFileIn(const Path& folder)
{
    if (Path file = savedModelIn(folder); !file.empty())
        return file;
    if (Path graph = latestCheckpoint(folder) + ".meta"; graph.has_parent_path() && isFile(graph))
        return graph;

    std::vector<std::string> graphs;
    std::vector<std::string> subfolders;
    Path index;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".meta")
            graphs.push_back(entry->path().filename());
        else if (entry->path().extension() == ".index")
            index = entry->path();
        else if (!savedModelIn(entry->path()).empty())
            subfolders.push_back(entry->path().filename());
    }
    if (graphs.size() == 1)
        return folder / graphs.front();
    graphs.insert(graphs.end(), subfolders.begin(), subfolders.end());
    std::ranges::sort(graphs);
    if (!graphs.empty())
        throw Invalid(tr("it is a folder of models; open one of them: %1", join(graphs)));
    if (!index.empty())
        refuseCheckpoint(index.replace_extension());
    throw Invalid(tr("it is a folder with no saved_model.pb, saved_model.pbtxt or .meta file in it"));
}

} // namespace

void refuseTensorFlowRelative(const FileSlice& file, std::string_view head)
{
    Path path = file.file->path();
    if (head.starts_with("model_checkpoint_path"))
        refuseCheckpoint(latestCheckpoint(path.parent_path()));
    if (isShard(path))
        refuseCheckpoint(path.replace_extension());
    if (endsLikeCheckpointIndex(file))
        refuseCheckpoint(path.replace_extension());
}

Path modelFileAt(const Path& path)
{
    std::error_code ignored;
    if (is_directory(path, ignored))
        return modelFileIn(path);
    if (exists(path, ignored) || !isFile(path.string() + ".index"))
        return path;
    if (Path graph = path.string() + ".meta"; isFile(graph))
        return graph;
    refuseCheckpoint(path);
}

bool isPartOf(const Path& file, const Path& path)
{
    std::error_code ignored;
    if (path.empty() || !isFile(file))
        return false;
    if (is_symlink(file, ignored) && isPartOf(file.parent_path() / read_symlink(file, ignored), path))
        return true;
    const Path folder = is_directory(path, ignored) ? path : absolute(path, ignored).parent_path();
    const Path home = absolute(file, ignored).parent_path();
    const bool isTensorFlows = file.extension() == ".meta" || file.extension() == ".index" || isShard(file) ||
                               file.filename() == savedModelIn(folder).filename();
    return equivalent(file, path, ignored) ||
           (isTensorFlows && (equivalent(home, folder, ignored) || equivalent(home, folder / "variables", ignored)));
}

} // namespace opscope
