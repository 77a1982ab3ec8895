#pragma once

// The fixtures that tests/generators/ records from the real frameworks; onnx_recording.py describes their format.

#include "core/infer/inference.h"
#include "tests/support/models.h"

#include <QJsonObject>

namespace opscope::test {

/// The cases of all files in a folder, each with its name.
std::vector<std::pair<QString, QJsonObject>> recordedCases(const std::string& folder);
/// Makes a row of the running test's data, in the column "recorded", of each case, or each that has `key`.
void addRecordedRows(const std::string& folder, const char* key = nullptr);

Model recordedModel(const QJsonObject& recorded);
Data recordedData(const QJsonValue& json);
Feeds recordedFeeds(const QJsonObject& recorded, const Model& model);

/// Fails the test unless the outputs are the recorded ones.
void verifyOutputs(const QJsonObject& recorded, const std::vector<Data>& outputs);
/// Fails the test unless a run of the model gives the recorded outputs or error, and inference agrees with it.
void verifyRun(const QJsonObject& recorded, const Model& model, const RunRequest& request);

} // namespace opscope::test
