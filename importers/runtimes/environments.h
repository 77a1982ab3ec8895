#pragma once

// What else the user's Python does for opscope. Errors say what to install.

#include "core/base/error.h"
#include "core/base/shape.h"

#include <map>

namespace opscope {

/// That of $OPSCOPE_PYTHON, or else python3 on the path.
std::string usualPython();
/// In the place of python3, for a caller that is itself a Python. Before any job.
void setDefaultPython(const std::string& python);

/// The interpreters on the path, and those of the user's virtual and conda environments. It looks in the places where
/// tools keep those, and starts none of them.
std::vector<std::string> findPythons();

/// Versions by name: of Python, and of the packages that opscope can use.
std::map<std::string, std::string> packagesOf(const std::string& python);

struct Tokens {
    Ints ids;
    std::vector<std::string> texts;
};

Tokens tokenize(const std::string& python, const std::string& tokenizerFile, const std::string& text);

/// Whether only Keras or PyTorch reads the file, which may run code in it, and the cache has no export of it.
bool needsExport(const std::string& path);

/// For a file of Keras or of torch.export, its SavedModel or ONNX file in the cache; empty for any other. If that is
/// not there, `python` writes it or, if that is empty, this throws Unsupported.
std::string exportedForm(const std::string& path, const std::string& python);

} // namespace opscope
