#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/man_page.h"
#include "app/window/run_window.h"
#include "core/analysis/targets/kernel_table.h"
#include "core/base/error.h"
#include "core/kernels/build_level.h"
#include "core/precision/narrower.h"

#include <CLI/CLI.hpp>

#include <filesystem>

namespace opscope {
namespace {

using cli::Options;
using cli::Status;

class Parser {
public:
    Parser()
    {
        m_app.set_version_flag("--version", "opscope " OPSCOPE_VERSION);
        m_app.add_option("MODEL", m_tabs, tr("Models and workspaces to open in the window"));
        m_app.add_option("--ops", m_options.ops, tr("Op mappings and rules to start with"))->type_name("FILE");
        m_app.add_option("--inputs", m_options.inputs, tr("Run the last model on these"))
            ->type_name("PATH")
            ->needs("MODEL");
        addSignature(m_app);
        m_app.add_flag_callback(
            "--kernels", [] { finishWith(kernels::buildLevel()); },
            tr("Print the instruction set of the kernels in use"));
        m_app.add_flag_callback("--man-page", [this] { finishWith(cli::manPage(m_app)); })->group("");
        m_app.require_subcommand(0, 1);
        addInspect();
        addRun();
        addConvert();
        addCompare();
        addDiff();
        addExtract();
        addReduce();
        addProfile();
        addPrecision();
        addRender();
        addCommand("ops", tr("List the supported ops, as Markdown"), cli::opsCommand);
    }

    int run(int argc, char** argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? 0 : static_cast<int>(Status::Failed);
        }
        if (!m_command) {
            if (std::error_code ignored; m_tabs.size() > 1 && !std::filesystem::exists(m_tabs.front(), ignored))
                throw Invalid(tr("“%1” is neither a subcommand nor a file; see --help", m_tabs.front()));
            return runWindow(
                argc, argv, m_tabs, m_options.ops,
                {.signature = m_options.signature, .showsEverything = m_options.wholeGraph, .python = m_options.python},
                m_options.inputs);
        }
        return runCommand();
    }

    int run(std::vector<std::string> arguments)
    {
        std::ranges::reverse(arguments);
        try {
            m_app.require_subcommand(1)->parse(arguments);
        } catch (const CLI::ParseError& error) {
            throw Invalid(error.what());
        }
        return runCommand();
    }

private:
    int runCommand()
    {
        try {
            const Status status = m_command(m_options);
            cli::finishOutput();
            return static_cast<int>(status);
        } catch (const std::bad_alloc&) {
            throw Error(tr("%1: %2", m_options.model, tr("there is not enough memory")));
        }
    }

    [[noreturn]] static void finishWith(const std::string& text) { throw CLI::CallForVersion(text, 0); }

    CLI::App& addCommand(const std::string& name, const std::string& summary, Status (*command)(const Options&))
    {
        return *m_app.add_subcommand(name, summary)->callback([this, command] { m_command = command; });
    }

    CLI::Option* addModel(CLI::App& command)
    {
        command.add_option("--ops", m_options.ops, tr("Op mappings and pattern rules"))->type_name("FILE");
        addSignature(command);
        return command.add_option("MODEL", m_options.model,
                                  tr("A model of ONNX, TensorFlow, TensorFlow Lite or Caffe"));
    }

    void addSignature(CLI::App& command)
    {
        command
            .add_option("--signature", m_options.signature,
                        tr("Of a SavedModel or a TensorFlow Lite model; by default, serving_default"))
            ->type_name("KEY");
        // A workspace would not remember it.
        if (command.get_parent())
            command.add_option("--weights", m_options.weights, tr("Of a Caffe model; by default, the file beside it"))
                ->type_name("FILE");
        command.add_flag("--whole-graph", m_options.wholeGraph, tr("Keep the nodes that save, restore and train"));
        command
            .add_option("--python", m_options.python,
                        tr("Has the runtimes; with it, a file of Keras or PyTorch is exported"))
            ->type_name("PROGRAM");
    }

    /// An option that may be repeated, and takes one value each time.
    static CLI::Option* addList(CLI::App& command, const std::string& name, std::vector<std::string>& list,
                                const std::string& form, const std::string& summary)
    {
        return command.add_option(name, list, summary)->allow_extra_args(false)->type_name(form);
    }

    void addInputs(CLI::App& command)
    {
        command
            .add_option("--inputs", m_options.inputs,
                        tr("An .npz keyed by name, a folder of input_N.pb, or a folder of samples"))
            ->type_name("PATH");
        addList(command, "--input", m_options.input, "NAME=VALUE",
                tr("One tensor, from a file, a picture, a sound or a literal; all:1 is a constant"));
        command.add_option("--image-resize", m_options.imageResize, tr("How a picture is fitted"))
            ->type_name("stretch|crop|pad");
        command.add_option("--image-layout", m_options.imageLayout, tr("Where its channels go"))
            ->type_name("auto|nchw|nhwc");
        command.add_option("--image-scale", m_options.imageScale, tr("How it is normalised"))
            ->type_name("auto|unit|signed|imagenet|caffe|bytes");
        command.add_option("--sound-rate", m_options.sound.rate, tr("To resample a sound to"))->type_name("HZ");
        command.add_option("--sound-start", m_options.sound.start, tr("Where its window starts"))->type_name("SECONDS");
        command.add_option("--sound-window", m_options.sound.window, tr("How long that is"))->type_name("SAMPLES");
        command.add_option("--text", m_options.text, tr("A sentence, whose token ids are the input"))
            ->type_name("TEXT");
        command
            .add_option("--tokenizer", m_options.tokenizer,
                        tr("For that; by default, the tokenizer.json beside the model"))
            ->type_name("FILE")
            ->needs("--text");
    }

    void addShapes(CLI::App& command)
    {
        addList(command, "--shape", m_options.shapes, "NAME=1x3x224x224", tr("Fix an input's open dimensions"));
    }

    void addBoundary(CLI::App& command)
    {
        addShapes(command);
        addList(command, "--fetch", m_options.fetches, "NAME", tr("A tensor to use as an output; repeatable"));
    }

    CLI::Option* addRuntime(CLI::App& command)
    {
        CLI::Option* runtime = command
                                   .add_option("--runtime", m_options.runtime,
                                               tr("onnxruntime, litert, tensorflow, or an adapter's .py file"))
                                   ->type_name("NAME");
        command.add_option("--provider", m_options.provider, tr("The runtime's provider or kernels"))
            ->type_name("NAME")
            ->needs(runtime);
        addList(command, "--runtime-option", m_options.runtimeOptions, "KEY=VALUE", tr("A session option; repeatable"))
            ->needs(runtime);
        command.add_option("--timeout", m_options.timeout, tr("After this, a run counts as hung"))
            ->check(CLI::Range(0.01, 1e6).description(""))
            ->type_name("SECONDS");
        return runtime;
    }

    void addTarget(CLI::App& command, const std::string& purpose)
    {
        command
            .add_option("--target", m_options.target,
                        tr("%1: %2, or a file", purpose, join(KernelTable::builtInNames())))
            ->type_name("NAME");
    }

    void addCsv(CLI::App& command)
    {
        command.add_option("--csv", m_options.csv, tr("Write the whole table"))->type_name("FILE");
    }

    void addJson(CLI::App& command) { command.add_flag("--json", m_options.json, tr("Print one JSON object")); }

    void addInspect()
    {
        CLI::App& command =
            addCommand("inspect", tr("List a model's inputs, outputs, ops and findings"), cli::inspectCommand);
        addModel(command)->required();
        addTarget(command, tr("List what this would refuse"));
        addBoundary(command);
        addJson(command);
    }

    void addRun()
    {
        CLI::App& command = addCommand("run", tr("Evaluate a model, or any tensor in it"), cli::runCommand);
        addModel(command)->required();
        addInputs(command);
        addBoundary(command);
        command
            .add_option("-o,--output", m_options.output, tr("An .npz, .npy or .csv, or a folder that gets output_N.pb"))
            ->type_name("OUT");
        command.add_flag("--all", m_options.all, tr("Keep every tensor that is computed"));
        command.add_flag("--find-nan", m_options.findNan, tr("Name the first node that makes a NaN"));
        command.add_flag("--find-inf", m_options.findInfinity, tr("Name the first node that makes an infinity"));
        addList(command, "--past", m_options.past, "NAME",
                tr("A node or weight, such as a mask, that the searches pass over"));
        addList(command, "--dim", m_options.dimensions, "NAME=8", tr("Fix an open dimension in all inputs"));
        const auto counts = CLI::Range(1, 1'000'000).description("");
        command
            .add_option("--turns", m_options.turns, tr("Run token by token or frame by frame; report the last turn"))
            ->check(counts)
            ->type_name("N");
        addList(command, "--feed-back", m_options.feedback, "INPUT=OUTPUT", tr("What an input gets at the next turn"));
        command.add_option("--repeat", m_options.repeat, tr("Evaluate so many times, and print the time of each"))
            ->check(counts)
            ->type_name("N");
        command.add_option("--memory-limit", m_options.memoryLimit, tr("The most that one tensor may take, as in 2GB"))
            ->transform(CLI::AsSizeValue(false).description(""))
            ->type_name("SIZE");
        addJson(command);
    }

    void addConvert()
    {
        CLI::App& command =
            addCommand("convert", tr("Run the passes, and write ONNX or a frozen GraphDef"), cli::convertCommand);
        addModel(command)->description(tr("A model, or a workspace whose edits are made again"));
        command
            .add_option("--model", m_options.newModel,
                        tr("For a workspace: the model to take, in the place of its own"))
            ->type_name("FILE");
        addInputs(command);
        addBoundary(command);
        command
            .add_option("-o,--output", m_options.output,
                        tr("The ONNX file to write; for TensorFlow, a .pb is a GraphDef"))
            ->type_name("OUT");
        command.add_option("--opset", m_options.opset, tr("The opset to write, older or newer"))
            ->check(CLI::Range(1, 1000).description(""))
            ->type_name("N");
        addTarget(command, tr("Rewrite what this would refuse"));
        addList(command, "--open-dim", m_options.openDimensions, "INPUT:AXIS=NAME",
                tr("Open a frozen dimension all through the graph; repeatable"));
        addList(command, "--passes", m_options.passes, "A,B", tr("Run these passes, not the default ones"))
            ->delimiter(',');
        addList(command, "--skip", m_options.skip, "A,B", tr("Leave these passes out"))->delimiter(',');
        command.add_flag("--keep-asserts", m_options.keepAsserts, tr("Leave asserts in the graph"));
        addList(command, "--bind", m_options.binds, "NAME=VALUE", tr("Turn an input into a constant"));
        command.add_flag("--verify", m_options.verify,
                         tr("Run the model after each pass, and name the first step that changes it"));
        command.add_flag("--list-passes", m_options.listPasses, tr("List the passes, and convert nothing"));
        addJson(command);
    }

    void addCompare()
    {
        CLI::App& command = addCommand(
            "compare", tr("Find where a model parts from another, a recorded .npz or a runtime"), cli::compareCommand);
        addModel(command)->required();
        command.add_option("OTHER", m_options.other, tr("A second model, or an .npz of recorded tensors"));
        addRuntime(command)->excludes("OTHER");
        addCsv(command);
        addInputs(command);
        addBoundary(command);
        command.add_flag("--all", m_options.all, tr("List every pair, and every unpaired tensor"));
        command
            .add_option("--tolerance", m_options.tolerance,
                        tr("The error that one node may make, relative to its result's scale"))
            ->check(CLI::Range(0.0, 1.0).description(""))
            ->type_name("NUMBER");
        command
            .add_option("--cache", m_options.cacheSize, tr("The most that the kept tensors may take; by default, 1GB"))
            ->transform(CLI::AsSizeValue(false).description(""))
            ->type_name("SIZE");
        addJson(command);
    }

    void addDiff()
    {
        CLI::App& command =
            addCommand("diff", tr("List what has changed between two models, without running them"), cli::diffCommand);
        command.add_option("A", m_options.model, tr("The earlier model"))->required();
        command.add_option("B", m_options.other, tr("The later one"))->required();
        addSignature(command);
        addJson(command);
    }

    void addExtract()
    {
        CLI::App& command =
            addCommand("extract", tr("Cut out a part, with the tensors that enter and leave it"), cli::extractCommand);
        addModel(command)->required();
        command.add_option("-o,--output", m_options.output, tr("The folder to write"))->type_name("DIR")->required();
        addInputs(command);
        addBoundary(command);
        addList(command, "--node", m_options.nodes, "NAME", tr("A node to take; repeatable"))->excludes("--fetch");
        addList(command, "--from", m_options.from, "NAME",
                tr("A tensor at which the part begins; it ends at those of --fetch"))
            ->excludes("--node");
        command
            .add_option("--step", m_options.step, tr("Cut from the conversion after so many steps, or after this pass"))
            ->type_name("N|PASS");
        command.add_flag("--force", m_options.force, tr("Replace the test in a folder that is not empty"));
        addJson(command);
    }

    void addReduce()
    {
        CLI::App& command =
            addCommand("reduce", tr("Write the smallest test that still fails in the same way"), cli::reduceCommand);
        addModel(command)->required();
        command.add_option("-o,--output", m_options.output, tr("The folder to write"))->type_name("DIR")->required();
        addRuntime(command);
        command.add_option("--check", m_options.check, tr("Gets a test's folder, and fails by its exit status"))
            ->type_name("COMMAND");
        addInputs(command);
        addShapes(command);
        command.add_flag("--random-weights", m_options.randomWeights, tr("Write random weights and inputs"));
        command.add_flag("--force", m_options.force, tr("Replace the test in a folder that is not empty"));
        addJson(command);
    }

    void addProfile()
    {
        CLI::App& command =
            addCommand("profile", tr("List the time and the provider of each node in a runtime"), cli::profileCommand);
        addModel(command)->required();
        addRuntime(command)->required();
        addInputs(command);
        addShapes(command);
        command.add_option("--repeat", m_options.repeat, tr("Take the median of so many runs; by default, 10"))
            ->check(CLI::Range(1, 10'000).description(""))
            ->type_name("N");
        command.add_flag("--all", m_options.all, tr("List every node, not only the slowest"));
        addCsv(command);
        addJson(command);
    }

    void addPrecision()
    {
        CLI::App& command =
            addCommand("precision", tr("Narrow a model to float16 or int8, or explain the error of a narrowed one"),
                       cli::precisionCommand);
        addModel(command)->required();
        command.add_option("NARROW", m_options.other, tr("The model as another tool narrowed it"));
        command.add_option("--to", m_options.narrowType, tr("The type to narrow to"))
            ->check(CLI::IsMember({"float16", "int8"}).description(""))
            ->type_name("float16|int8")
            ->excludes("NARROW");
        command.add_option("-o,--output", m_options.output, tr("The ONNX file to write"))->type_name("OUT.onnx");
        command
            .add_option("--max-error", m_options.maxError,
                        tr("Of any output on any sample; by default, %1", usualMaxError))
            ->check(CLI::Range(0.0, 1e6).description(""))
            ->type_name("NUMBER");
        command.add_option("--calibration", m_options.calibration, tr("How the ranges of int8 are chosen"))
            ->check(CLI::IsMember({"minmax", "percentile"}).description(""))
            ->type_name("minmax|percentile");
        addList(command, "--wide", m_options.wide, "NAME", tr("A node or a scope that must stay wide"));
        addList(command, "--narrow", m_options.narrow, "NAME", tr("One that must be narrowed"));
        command.add_flag("--narrow-ports", m_options.narrowsPorts, tr("Give the inputs and outputs float16 too"));
        command.add_option("--wide-list", m_options.wideList, tr("Write the wide nodes for ONNX Runtime's converters"))
            ->type_name("FILE.json");
        addInputs(command);
        addBoundary(command);
        command.add_flag("--all", m_options.all, tr("List every node, not only the costliest"));
        addCsv(command);
        addJson(command);
    }

    void addRender()
    {
        CLI::App& command = addCommand("render", tr("Draw a model"), cli::renderCommand);
        addModel(command)->required();
        command.add_option("-o,--output", m_options.output, tr("An .svg, .png, .pdf or .dot"))
            ->type_name("OUT")
            ->required();
        command.add_flag("--expand-all", m_options.expandAll, tr("Open every group"));
        command.add_flag("--left-to-right", m_options.leftToRight, tr("Let the data flow from left to right"));
        command.add_flag("--keep-plumbing", m_options.keepPlumbing,
                         tr("Give casts, quantising and work on constants boxes of their own"));
        addJson(command);
    }

    CLI::App m_app{tr("A debugger for neural-network graphs. Without a subcommand, it opens its window."), "opscope"};
    Options m_options;
    std::vector<std::string> m_tabs;
    Status (*m_command)(const Options&) = nullptr;
};

} // namespace

int runSubcommand(std::vector<std::string> arguments)
{
    return Parser().run(std::move(arguments));
}

int runCommandLine(int argc, char** argv)
{
    try {
        return Parser().run(argc, argv);
    } catch (const Error& error) {
        cli::printNote(error.what());
    } catch (const std::bad_alloc&) {
        cli::printNote(tr("there is not enough memory"));
    } catch (const std::exception& error) {
        cli::printNote(tr("internal error: %1", error.what()));
        return static_cast<int>(Status::InternalError);
    }
    return static_cast<int>(Status::Failed);
}

} // namespace opscope
