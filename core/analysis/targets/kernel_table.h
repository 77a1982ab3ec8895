#pragma once

// What a runtime or a compiler accepts, by op, type and opset. docs/runtimes.md has the format of the text.

#include "core/analysis/findings.h"

#include <map>

namespace opscope {

/// The element type that a node gives each type variable of its signature.
using TypeChoice = std::map<std::string, DType>;
TypeChoice typesOf(const Facts& facts, const Node& node, const Signature& signature);

class KernelTable {
public:
    /// Throws Invalid, with the line.
    explicit KernelTable(std::string_view text);
    static std::vector<std::string> builtInNames();
    /// Null for any other name.
    static const KernelTable* builtIn(const std::string& name);

    const std::string& title() const { return m_title; }
    const std::string& source() const { return m_source; }
    int oldestOpset() const { return m_firstOpset; }
    int newestOpset() const { return m_lastOpset; }
    /// One that does not lists the ops of a provider, which leaves what it cannot run to the processor.
    bool statesTypes() const { return m_statesTypes; }
    /// In any version, and for any type.
    bool has(const OpId& op) const { return m_kernels.contains(toString(op)); }

    /// For the version of the op that began at the opset `since`. The variable "*" stands for the first input.
    bool hasKernel(const OpId& op, int since, const TypeChoice& types) const;
    /// Of the kind Target. Nodes whose results are known before a run are taken to be folded.
    std::vector<Finding> refusals(const Model& model, const Facts& facts) const;

private:
    struct Kernel {
        int first = 0;
        int last = 0;
        std::map<std::string, TypeSet> types{};
    };

    void readLine(const std::string& line);
    std::string refusalOf(const Node& node, const Facts& facts) const;

    std::string m_title;
    std::string m_source;
    int m_firstOpset = 1;
    int m_lastOpset = std::numeric_limits<int>::max();
    bool m_widensHalves = false;
    bool m_statesTypes = false;
    /// By "domain::Op".
    std::map<std::string, std::vector<Kernel>> m_kernels;
};

} // namespace opscope
