#include "core/session/data_set.h"

#include "core/base/job.h"
#include "core/run/names.h"
#include "importers/files.h"

#include <algorithm>
#include <filesystem>

namespace opscope {
namespace {

bool isOfDataSet(const InputSet& inputs, ValueId value, const PictureReader& pictures)
{
    const InputRequest& request = inputs.settings().at(value).request;
    return request.source == InputRequest::Source::File && !inputs.isOverride(value) &&
           !samplesIn(request.text, pictures).empty();
}

} // namespace

std::vector<std::string> samplesIn(const std::string& path, const PictureReader& pictures)
{
    std::vector<std::string> archives;
    std::vector<std::string> images;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        // macOS leaves hidden companions.
        if (entry->path().filename().string().starts_with('.'))
            continue;
        if (endingOf(entry->path()) == ".npz")
            archives.push_back(entry->path());
        else if (pictures.isPicture && pictures.isPicture(entry->path()))
            images.push_back(entry->path());
    }
    std::vector<std::string>& samples = archives.empty() ? images : archives;
    std::ranges::sort(samples);
    return std::filesystem::exists(std::filesystem::path(path) / "input_0.pb", error) ? std::vector<std::string>()
                                                                                      : samples;
}

std::string dataSetNote(const std::vector<std::string>& samples)
{
    return tr("comparing, verifying and narrowing use all %1 samples, and all else uses “%2”", samples.size(),
              std::filesystem::path(samples.front()).filename().string());
}

ValueId inputForPictures(const Model& model)
{
    const std::vector<ValueId> inputs = requiredInputs(model);
    if (inputs.size() != 1)
        throw Invalid(tr("the model has %1 inputs, so say which one takes the folder of pictures", inputs.size()));
    return inputs.front();
}

std::vector<std::string> samplesOf(const InputSet& inputs, const PictureReader& pictures)
{
    std::vector<std::string> all;
    for (const auto& [value, setting] : inputs.settings()) {
        if (!isOfDataSet(inputs, value, pictures))
            continue;
        std::vector<std::string> samples = samplesIn(setting.request.text, pictures);
        if (!all.empty() && samples.size() != all.size())
            throw Invalid(tr("%1: it has %2 samples, and another input's folder has %3", setting.request.text,
                             samples.size(), all.size()));
        if (all.empty())
            all = std::move(samples);
    }
    return all;
}

InputSettings readSample(const InputSet& inputs, const PictureReader& pictures, size_t index)
{
    InputSettings settings;
    std::vector<std::string> notes;
    for (const auto& [value, setting] : inputs.settings()) {
        InputRequest request = setting.request;
        request.sample = index;
        if (isOfDataSet(inputs, value, pictures))
            settings[value] = fulfil(*inputs.model(), value, {}, request, pictures, notes);
    }
    return settings;
}

void forEachSample(const InputSet& inputs, const PictureReader& pictures,
                   const std::function<void(const InputSet&, const std::string&)>& visit)
{
    const std::vector<std::string> names = samplesOf(inputs, pictures);
    if (names.empty())
        return visit(inputs, {});
    for (size_t i = 0; i < names.size(); ++i) {
        reportProgress(static_cast<int64_t>(i), std::ssize(names));
        InputSet sample = inputs;
        sample.give(readSample(inputs, pictures, i));
        withContext(names[i], [&] { visit(sample, std::filesystem::path(names[i]).filename()); });
    }
}

} // namespace opscope
