#include "core/session/input_request.h"

#include "core/base/error.h"
#include "core/run/names.h"
#include "core/run/overrides.h"
#include "core/run/samples.h"
#include "core/session/data_set.h"
#include "importers/tensors/feeds.h"

namespace opscope {

InputSetting fulfil(const Model& model, ValueId value, const Fact& inferred, const InputRequest& request,
                    const PictureReader& pictures, std::vector<std::string>& notes)
{
    using enum InputRequest::Source;
    InputSetting setting{.request = request, .name = valueName(model, value)};
    const bool isInput = isModelInput(model, value);
    Fact wanted = feedFact(model, value, inferred);
    if (wanted.dtype == DType::Unknown && wanted.kind <= DataKind::Tensor)
        wanted.dtype = request.dtype;
    if (request.shape && contradicts(wanted, Fact::tensorOf(DType::Unknown, toDims(*request.shape))))
        throw Invalid(tr("“%1” is %2, and cannot have the shape %3", setting.name, wanted, toDims(*request.shape)));

    if (request.source == Sample) {
        // An override stays as it is when new samples are drawn.
        if (!isInput)
            setting.data = sampleTensor(model, value, wanted.dtype, request.shape.value_or(Shape()), 0);
    } else if (request.source == Constant) {
        setting.fill = filledTensor(parseFeed(model, value, Fact::tensorOf(wanted.dtype), request.text).tensor(), {});
    } else if (request.source == Literal) {
        setting.data = parseFeed(model, value, wanted, request.text);
    } else if (request.source == Held) {
        if (contradicts(wanted, Fact::of(request.held)))
            throw Invalid(tr("“%1” must be %2, but is given as %3", setting.name, wanted, request.held));
        setting.data = request.held;
    } else if (const std::vector<std::string> samples = samplesIn(request.text, pictures); !samples.empty()) {
        InputRequest one = request;
        one.text = samples[std::min(request.sample, samples.size() - 1)];
        setting.data = fulfil(model, value, inferred, one, pictures, notes).data;
        if (request.sample == 0)
            notes.push_back(dataSetNote(samples));
    } else if (isSoundPath(request.text) && wanted.dtype != DType::String) {
        wanted.shape = request.shape ? toDims(*request.shape) : isInput ? wanted.shape : inferred.shape;
        const Sound sound = readSound(request.text, wanted, request.sound);
        setting.data = sound.samples;
        setting.soundEnd = isInput ? std::optional(sound.end) : std::nullopt;
        notes.push_back(sound.note);
    } else if (pictures.isPicture && pictures.isPicture(request.text) && wanted.dtype != DType::String) {
        wanted.shape = request.shape ? toDims(*request.shape) : isInput ? wanted.shape : inferred.shape;
        setting.data = pictures.read(request.text, wanted, request.image, notes.emplace_back());
    } else {
        setting.data = readFeed(model, value, wanted, request.text, &notes);
    }
    return setting;
}

} // namespace opscope
