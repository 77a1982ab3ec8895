#pragma once

#include "core/rewrite/target.h"
#include "importers/open_model.h"
#include "importers/source_file.h"

#include <functional>
#include <optional>

namespace opscope {

/// A kind of file that holds a model.
struct Format {
    /// `text` is how a text file begins, without blanks and comments; it is empty for any other file. It may refuse a
    /// near relative.
    std::function<bool(const FileSlice& file, std::string_view text)> recognizes;
    std::function<Model(const FileSlice& file, const std::string& path, const OpenOptions& options)> read;
    bool hasSignatures = false;
};

/// Only before any model is opened and any op is looked up.
void addFramework(Dialect dialect, const std::vector<Format>& read, const std::vector<Target>& written = {});

/// Throws Invalid, saying that the file is no model, but this.
[[noreturn]] void refuseAs(const std::string& description);
/// Whether a message in protobuf's text format begins with one of these fields.
bool startsWithField(std::string_view text, std::initializer_list<std::string_view> names);

/// Tells the format from the first bytes and fields. Throws Invalid for a file that is no model, saying what it is.
const Format& recognizeModel(const FileSlice& file);

/// What a file that begins so looks like, as in "a PNG image"; nothing if it is of no known kind.
std::optional<std::string> describeFile(std::string_view head);

/// Throws Invalid if the file is the stand-in that Git LFS leaves for data that it has not fetched.
void refuseGitLfsPointer(const FileSlice& file);

/// Opens a file of weights that goes with a model, of which `others` are open already. It is protected while it is
/// open. Errors name the file.
std::shared_ptr<const SourceFile> openDataFile(const std::string& path, size_t others);

} // namespace opscope
