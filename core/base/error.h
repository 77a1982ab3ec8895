#pragma once

#include "core/base/text.h"

#include <new>
#include <stdexcept>

namespace opscope {

/// Something that the user's file or request causes. The thrower states the cause; callers add the node and the file.
/// Our own bugs are std::logic_error.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, std::string nodeName = {})
        : std::runtime_error(message), m_nodeName(std::move(nodeName))
    {
    }

    /// Of the node that the message is about, if there is one.
    const std::string& nodeName() const { return m_nodeName; }

private:
    std::string m_nodeName;
};

/// The model or its input breaks a rule of its format or of an op.
class Invalid : public Error {
public:
    using Error::Error;
};

/// The request may be valid, but opscope does not implement it.
class Unsupported : public Error {
public:
    using Error::Error;
};

/// A shape rule or an expansion needs a fact that is not known before a run. Inference goes on with less; a rewrite
/// declines with this message.
class NotKnown : public Error {
public:
    using Error::Error;
};

/// An assertion in the model does not hold.
class AssertionFailed : public Error {
public:
    using Error::Error;
};

/// A stated limit of size or nesting was passed.
class LimitExceeded : public Error {
public:
    using Error::Error;
};

/// Runs `work`, and puts `context`, such as a file's name, before the message of any Error.
template <class Work>
auto withContext(const std::string& context, Work&& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(tr("%1: %2", context, error.what()), error.nodeName());
    } catch (const std::bad_alloc&) {
        throw Error(tr("%1: %2", context, tr("there is not enough memory")));
    }
}

} // namespace opscope
