#include "tests/fuzz/bundle.h"

#include "importers/files.h"

#include <google/protobuf/unknown_field_set.h>
#include <leveldb/env.h>
#include <leveldb/table_builder.h>

#include <algorithm>
#include <filesystem>
#include <map>

namespace opscope::fuzz {
namespace {

using google::protobuf::UnknownField;
using google::protobuf::UnknownFieldSet;

std::vector<std::pair<int, std::string>> fieldsOf(std::string_view message)
{
    UnknownFieldSet set;
    std::vector<std::pair<int, std::string>> fields;
    set.ParseFromArray(message.data(), static_cast<int>(message.size()));
    for (int i = 0; i < set.field_count(); ++i) {
        if (set.field(i).type() == UnknownField::TYPE_LENGTH_DELIMITED)
            fields.emplace_back(set.field(i).number(), set.field(i).length_delimited());
    }
    return fields;
}

void writeIndex(const std::string& rows, const std::string& path)
{
    std::map<std::string, std::string> sorted;
    for (const auto& row : fieldsOf(rows)) {
        if (const auto parts = fieldsOf(row.second); parts.size() == 2)
            sorted[parts[0].second] = parts[1].second;
    }
    leveldb::WritableFile* opened = nullptr;
    if (!leveldb::Env::Default()->NewWritableFile(path, &opened).ok())
        throw std::logic_error("the index cannot be written");
    const std::unique_ptr<leveldb::WritableFile> table(opened);
    leveldb::TableBuilder builder({}, opened);
    for (const auto& [key, value] : sorted)
        builder.Add(key, value);
    builder.Finish();
}

} // namespace

const std::vector<std::string>& bundlePaths()
{
    static const std::vector<std::string> paths{"model",
                                                "inputs/input_0.pb",
                                                "inputs/input_1.pb",
                                                "inputs/input_2.pb",
                                                "inputs/input_3.pb",
                                                "inputs/input_4.pb",
                                                "inputs/input_5.pb",
                                                "inputs/input_6.pb",
                                                "inputs/input_7.pb",
                                                "inputs/input_8.pb",
                                                "external.data",
                                                "saved_model.pb",
                                                "saved_model.pbtxt",
                                                indexRows,
                                                "variables/variables.index",
                                                "variables/variables.data-00000-of-00001",
                                                "variables/variables.data-00000-of-00002",
                                                "variables/variables.data-00001-of-00002",
                                                "assets/words.txt",
                                                "x.npy",
                                                "x.npz",
                                                "x.csv",
                                                "mappings.json",
                                                "model.pbtxt",
                                                "work.opscope"};
    return paths;
}

std::string field(int number, const std::string& bytes)
{
    UnknownFieldSet set;
    set.AddLengthDelimited(number, bytes);
    std::string message;
    set.SerializeToString(&message);
    return message;
}

std::string file(const std::string& path, const std::string& bytes)
{
    const auto found = std::ranges::find(bundlePaths(), path);
    return found == bundlePaths().end() ? "" : field(static_cast<int>(found - bundlePaths().begin()) + 1, bytes);
}

void unpack(std::string_view bundle, const std::string& folder)
{
    const std::filesystem::path root(folder);
    std::filesystem::remove_all(root);
    for (const auto& [number, bytes] : fieldsOf(bundle)) {
        if (number > std::ssize(bundlePaths()))
            continue;
        const std::string& path = bundlePaths()[number - 1];
        std::filesystem::create_directories((root / path).parent_path());
        if (path == indexRows)
            writeIndex(bytes, root / "variables/variables.index");
        else
            writeFileAtomically(root / path, bytes);
    }
}

} // namespace opscope::fuzz
