#include "tests/support/tf_sketch.h"

#include "core/run/names.h"
#include "tests/support/models.h"

#include <sstream>

namespace opscope::test {
namespace {

std::string attribute(const std::string& key, const std::string& value)
{
    return " attr { key: '" + key + "' value { " + value + " } }";
}

std::string opText(const std::string& op)
{
    const std::string pair = attribute("dtype", "type: DT_FLOAT") + attribute("shape", "shape { dim { size: 2 } }");
    if (op == "input" || op == "variable")
        return (op == "input" ? "op: 'Placeholder'" : "op: 'VariableV2'") + pair;
    if (op == "flag")
        return "op: 'Placeholder'" + attribute("dtype", "type: DT_BOOL") + attribute("shape", "shape {}");
    if (std::isdigit(op.front()) == 0)
        return "op: '" + op + "'";
    return "op: 'Const'" + attribute("dtype", "type: DT_FLOAT") +
           attribute("value", "tensor { dtype: DT_FLOAT float_val: " + op + " }");
}

} // namespace

Model tfSketch(const std::vector<std::string>& lines, const std::vector<std::string>& outputs)
{
    std::string text = "versions { producer: 1000 }\n";
    for (const std::string& line : lines) {
        std::istringstream words(line);
        std::string name;
        std::string word;
        words >> name >> word >> word;
        text += "node { name: '" + name + "' " + opText(word);
        while (words >> word)
            text += " input: '" + word + "'";
        text += " }\n";
    }
    Model model = tfModel(text);
    if (outputs.empty())
        return model;
    Graph graph = model.mainGraph();
    graph.outputs.clear();
    graph.controlOutputs.clear();
    for (const std::string& name : outputs)
        graph.outputs.push_back({name, findValue(model, name, Use::Fetched)});
    model.put(std::move(graph));
    return model;
}

std::vector<std::string> guardedAssert(const std::string& condition)
{
    return {"guard/Switch = Switch " + condition + ' ' + condition,
            "guard/true = Identity guard/Switch:1",
            "guard/false = Identity guard/Switch",
            "guard/NoOp = NoOp ^guard/true",
            "guard/passed = Identity guard/true ^guard/NoOp",
            "guard/data = 7 ^guard/false",
            "guard/Assert = Assert guard/false guard/data",
            "guard/failed = Identity guard/false ^guard/Assert",
            "guard/Merge = Merge guard/failed guard/passed"};
}

std::vector<std::string> operator+(std::vector<std::string> first, const std::vector<std::string>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace opscope::test
