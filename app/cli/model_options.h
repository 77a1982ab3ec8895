#pragma once

// What the options that several subcommands share mean for a model.

#include "app/cli/commands.h"
#include "core/infer/input_shapes.h"
#include "core/run/interpreter.h"

namespace opscope::cli {

/// Opens a model as --signature and --whole-graph say, keeping the tensors that other options name.
Model openNamedModel(const std::string& path, const Options& options);

/// With the mappings of --ops.
Registry loadRegistry(const Options& options);

/// What --fetch names, or else the model's outputs.
std::vector<Port> fetchedPorts(const Model& model, const Options& options);

/// What --shape gives. Throws Invalid for a shape that the input cannot have.
std::map<ValueId, Shape> givenShapes(const Model& model, const Options& options);

/// What --inputs and --input give. Conversions are noted on standard error.
Feeds givenFeeds(const Model& model, const Options& options);

/// What is given, with the shapes of --shape stated in the model. An input is sampled if none at all is given, by
/// `sample` if that is set, or if only its shape is.
Feeds gatherFeeds(Model& model, const Options& options, const std::function<Feeds()>& sample = {});

/// Throws Invalid if `output` is a file that the options name for reading.
void checkOutputPath(const Options& options, const std::string& output);

} // namespace opscope::cli
