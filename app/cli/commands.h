#pragma once

#include "core/compare/runtime_choice.h"
#include "importers/tensors/sound.h"

#include <optional>
#include <string>
#include <vector>

namespace opscope::cli {

/// The arguments as they were given; each subcommand takes some of them.
struct Options {
    std::string model;
    std::string output;
    std::string ops;
    std::string signature;
    bool wholeGraph = false;
    std::string weights;
    bool json = false;

    std::string inputs;
    /// NAME=VALUE.
    std::vector<std::string> input;
    std::vector<std::string> shapes;
    std::vector<std::string> dimensions;
    std::string imageResize = "stretch";
    std::string imageLayout = "auto";
    std::string imageScale = "auto";
    SoundOptions sound{};
    std::optional<std::string> text;
    std::string tokenizer;
    /// INPUT=OUTPUT.
    std::vector<std::string> feedback;
    int turns = 1;
    std::optional<int> repeat;
    std::vector<std::string> fetches;

    bool all = false;
    bool findNan = false;
    bool findInfinity = false;
    std::vector<std::string> past;
    /// In bytes; 0 for the default.
    size_t memoryLimit = 0;

    std::vector<std::string> passes;
    std::vector<std::string> skip;
    bool keepAsserts = false;
    bool listPasses = false;

    bool expandAll = false;
    bool leftToRight = false;
    bool keepPlumbing = false;
    bool verify = false;
    /// NAME=VALUE.
    std::vector<std::string> binds;
    int opset = 0;
    /// INPUT:AXIS=NAME.
    std::vector<std::string> openDimensions;
    /// What a workspace is replayed on, in the place of its own model.
    std::string newModel;

    /// The second model of a comparison, or a recording.
    std::string other;
    std::optional<double> tolerance;
    /// In bytes.
    std::optional<size_t> cacheSize;
    std::string csv;

    std::string python;
    std::string runtime;
    std::string provider;
    /// KEY=VALUE.
    std::vector<std::string> runtimeOptions;
    double timeout = RuntimeChoice().patience;
    std::string check;
    bool randomWeights = false;
    std::string target;

    std::string narrowType;
    std::optional<double> maxError;
    std::string calibration = "minmax";
    std::vector<std::string> wide;
    std::vector<std::string> narrow;
    bool narrowsPorts = false;
    std::string wideList;

    std::vector<std::string> nodes;
    std::vector<std::string> from;
    std::string step;
    bool force = false;
};

enum class Status : int { Done = 0, Found = 1, Failed = 2, InternalError = 3 };

// Each throws Error, with the file in its message, for what cannot be done.
Status inspectCommand(const Options& options);
Status runCommand(const Options& options);
Status convertCommand(const Options& options);
Status compareCommand(const Options& options);
Status diffCommand(const Options& options);
Status extractCommand(const Options& options);
Status reduceCommand(const Options& options);
Status profileCommand(const Options& options);
Status precisionCommand(const Options& options);
Status renderCommand(const Options& options);
Status opsCommand(const Options& options);

} // namespace opscope::cli
