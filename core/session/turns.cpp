#include "core/session/turns.h"

#include "core/kernels/reduce/reduce.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"
#include "core/run/names.h"
#include "core/run/samples.h"

#include <algorithm>
#include <unordered_map>

namespace opscope {
namespace {

/// What exporters call the output that holds an input's next value.
std::vector<std::string> successorNames(const std::string& input)
{
    std::vector<std::string> names{input + "N",    input + "n",    input + "_out",
                                   "out_" + input, "new_" + input, "next_" + input};
    for (const auto& [before, after] : {std::pair<std::string_view, const char*>("past_key_values", "present"),
                                        {"past", "present"},
                                        {"input", "output"},
                                        {"in_", "out_"}}) {
        // A plain "input" and "output" are no state.
        if (input.starts_with(before) && input != "input" &&
            (before != "input" || input.find("state") != std::string::npos))
            names.push_back(after + input.substr(before.size()));
    }
    for (const auto& [before, after] :
         {std::pair<std::string_view, const char*>("_in", "_out"), {"h0", "hn"}, {"c0", "cn"}}) {
        if (input.ends_with(before))
            names.push_back(input.substr(0, input.size() - before.size()) + after);
    }
    return names;
}

/// The token with the highest score after the last one of each row.
Tensor likeliestTokens(const Tensor& logits)
{
    const Tensor last = castTensor(sliceTensor(logits, 1, logits.dim(1) - 1, 1), DType::Float64);
    Tensor tokens(DType::Int64, {last.dim(0), 1});
    kernels::findExtremes(true, false, last.dtype(), {last.shape(), 2}, last.data(),
                          tokens.mutableValues<int64_t>().data());
    return tokens;
}

class Turn {
public:
    Turn(const InputSet& inputs, const Model& step, const std::vector<Data>& results) : m_inputs(inputs), m_next(inputs)
    {
        for (size_t i = 0; i < results.size(); ++i)
            m_results[step.mainGraph().outputs.at(i).name] = results[i];
    }

    std::string take(InputSet& next)
    {
        const std::map<ValueId, std::string> feedback = feedbackOf(m_inputs);
        const LanguageInputs& language = m_inputs.language();
        if (feedback.contains(language.first(LanguageInputs::Kind::Cache)))
            moveTokens(feedback.contains(language.tokens));
        for (const auto& [input, setting] : m_inputs.settings()) {
            if (InputRequest request = setting.request; setting.soundEnd && !feedback.contains(input)) {
                request.sound.start = *setting.soundEnd;
                give(input, request);
            }
        }
        for (const auto& [input, output] : feedback)
            hold(input, result(output), output);
        if (!feedback.empty())
            m_notes.push_back(tr("outputs fed back: %1", feedback.size()));
        m_next.give(m_given);
        next = m_next;
        return join(m_notes, "; ");
    }

private:
    Tensor result(const std::string& output) const
    {
        const auto found = m_results.find(output);
        if (found == m_results.end() || !found->second.isTensor())
            throw Invalid(tr("the model has no output “%1” that is a tensor", output));
        return found->second.tensor();
    }

    void give(ValueId input, const InputRequest& request)
    {
        m_given[input] = fulfil(*m_inputs.model(), input, {}, request, {}, m_notes);
    }

    void hold(ValueId input, const Tensor& tensor, const std::string& origin)
    {
        give(input, {.source = InputRequest::Source::Held, .text = origin, .held = tensor});
    }

    void moveTokens(bool areFedBack)
    {
        const LanguageInputs& language = m_inputs.language();
        if (!areFedBack) {
            const Tensor logits = result("logits");
            if (logits.rank() != 3 || logits.size() == 0)
                throw Invalid(tr("“logits” is %1, which holds no scores for the next token", logits));
            const Tensor tokens = likeliestTokens(logits);
            std::vector<std::string> rows;
            for (const int64_t token : tokens.toInts())
                rows.push_back(TextArgument(Ints{token}).text);
            give(language.tokens, {.source = InputRequest::Source::Literal, .text = '[' + join(rows) + ']'});
            m_notes.push_back(tr("the likeliest next token is %1", join(rows)));
        }
        for (const auto& [input, follower] : language.followers) {
            const auto given = m_inputs.settings().find(input);
            if (given == m_inputs.settings().end() || follower.kind == LanguageInputs::Kind::Cache)
                continue;
            m_next.reset(input);
            // What the mask hides stays hidden.
            if (follower.kind == LanguageInputs::Kind::Mask && given->second.data) {
                const Tensor& mask = given->second.data.tensor();
                const Tensor one = filledTensor(Tensor::fromDoubles(mask.dtype(), {}, {1}), {mask.dim(0), 1});
                hold(input, concatTensors({mask, one}, 1), given->second.name);
            }
        }
    }

    const InputSet& m_inputs;
    InputSet m_next;
    std::unordered_map<std::string, Data> m_results;
    InputSettings m_given;
    std::vector<std::string> m_notes;
};

} // namespace

std::map<ValueId, std::string> feedbackOf(const InputSet& inputs)
{
    const Model& model = *inputs.model();
    std::unordered_map<std::string, ValueId> outputs;
    for (const Port& port : model.mainGraph().outputs)
        outputs[port.name] = port.value;
    std::map<ValueId, std::string> feedback;
    for (const Port& port : model.mainGraph().inputs) {
        const auto given = inputs.settings().find(port.value);
        if (given != inputs.settings().end() && given->second.request.fedBy) {
            if (const std::string output = given->second.request.fedBy.value_or(""); !output.empty())
                feedback[port.value] = output;
            continue;
        }
        for (const std::string& name : successorNames(port.name)) {
            const auto output = outputs.find(name);
            if (output != outputs.end() &&
                !contradicts(model.value(port.value).declared, model.value(output->second).declared))
                feedback.emplace(port.value, name);
        }
    }
    return feedback;
}

bool takesTurns(const InputSet& inputs)
{
    const auto isSound = [](const auto& given) { return given.second.soundEnd.has_value(); };
    return std::ranges::any_of(inputs.settings(), isSound) || !feedbackOf(inputs).empty();
}

std::string nextTurn(InputSet& inputs, const Model& step, const std::vector<Data>& results)
{
    if (!takesTurns(inputs))
        throw Invalid(tr("there is no next turn, as no output is fed back and no input is a sound"));
    return Turn(InputSet(inputs), step, results).take(inputs);
}

} // namespace opscope
