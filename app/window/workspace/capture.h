#pragma once

#include "app/window/workspace/workspace.h"

namespace opscope {

class Document;
class GraphPage;

/// The workspace of a document that has a model, but for its hash. With a null `page`, without the step and the view.
Workspace captureWorkspace(Document& document, const GraphPage* page);

/// What a workspace calls a body of `caller`, or with None a function.
std::string bodyName(const Model& model, NodeId caller, GraphId body);

} // namespace opscope
