#pragma once

// What the options that several subcommands share mean for a model.

#include "app/cli/commands.h"
#include "core/infer/input_shapes.h"
#include "core/run/interpreter.h"
#include "core/session/model_session.h"

namespace opscope::cli {

/// Opens a model as --signature and --whole-graph say, keeping the tensors that other options name.
Model openNamedModel(const std::string& path, const Options& options);

/// With the mappings of --ops.
Registry loadRegistry(const Options& options);

ModelSession openSession(const Options& options);

RuntimeChoice runtimeChoice(const Options& options);

/// What --fetch names, or else the model's outputs.
std::vector<Port> fetchedPorts(const Model& model, const Options& options);

/// What --shape gives. Throws Invalid for a shape that the input cannot have.
std::map<ValueId, Shape> givenShapes(const Model& model, const Options& options);

/// What these NAME=VALUE give. Conversions are noted on standard error.
InputSettings readAssignments(const ModelSession& session, const Options& options,
                              const std::vector<std::string>& given);
/// Gives the session what --shape, --inputs and --input say.
void giveInputs(ModelSession& session, const Options& options);

/// With the sizes of --dim and --shape stated in the model. An input is sampled if none at all is given,
/// or if only its shape is.
ModelSession openForRun(const Options& options);
void noteSamples(const InputSet& inputs);

/// Throws Invalid if `output` is a file that the options name for reading.
void checkOutputPath(const Options& options, const std::string& output);

} // namespace opscope::cli
