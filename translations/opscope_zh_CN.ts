<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>%1 bodies have something named “%2”; open one in the window, and extract there</source>
        <translation>有 %1 个主体含有名为“%2”的对象；请在窗口中打开其中一个再提取</translation>
    </message>
    <message>
        <source>nothing that runs is named “%1”</source>
        <translation>参与运行的对象中没有“%1”</translation>
    </message>
    <message>
        <source>nothing that runs is named “%1”; did you mean “%2”?</source>
        <translation>参与运行的对象中没有“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>“%1” is not computed from the tensors at which the part begins, in their graph</source>
        <translation>“%1”不是由该片段的起始张量在其所在图中算出的</translation>
    </message>
    <message>
        <source>no node lies between those tensors</source>
        <translation>这些张量之间没有节点</translation>
    </message>
    <message>
        <source>no node is chosen</source>
        <translation>未选择节点</translation>
    </message>
    <message>
        <source>the nodes are in different graphs; take them from the step after inline-functions</source>
        <translation>这些节点位于不同的图中；请在 inline-functions 之后的步骤中选取</translation>
    </message>
    <message>
        <source>nothing calls this function, so there is no data to go with its nodes</source>
        <translation>此函数未被调用，因此其节点没有对应的数据</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>比较(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Find where this model and another, or a recording of its tensors, part</source>
        <translation>查找此模型与另一模型或其张量记录从何处开始不同</translation>
    </message>
    <message>
        <source>Compare with &amp;Another File…</source>
        <translation>与其他文件比较(&amp;A)…</translation>
    </message>
    <message>
        <source>E&amp;xtract as a Test Case…</source>
        <translation>提取为测试用例(&amp;X)…</translation>
    </message>
    <message>
        <source>Compare with a Model or a Recording</source>
        <translation>与模型或记录比较</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 is the open model, whose weights are still read from it. Choose another name.</source>
        <translation>%1 是当前打开的模型，其权重仍需从中读取。请换一个名称。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>%1 was written.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Change &amp;Attribute…</source>
        <translation>更改属性(&amp;A)…</translation>
    </message>
    <message>
        <source>Fix or Open &amp;Dimensions…</source>
        <translation>固定或放开维度(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Bypass Node</source>
        <translation>绕过节点(&amp;B)</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>绕过</translation>
    </message>
    <message>
        <source>Unmark Output</source>
        <translation>取消输出标记</translation>
    </message>
    <message>
        <source>Mark Output</source>
        <translation>标记为输出</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Bind to a &amp;Constant…</source>
        <translation>绑定到常量(&amp;C)…</translation>
    </message>
    <message>
        <source>Change &amp;Constant…</source>
        <translation>更改常量(&amp;C)…</translation>
    </message>
    <message>
        <source>Unmark as &amp;Output</source>
        <translation>取消输出标记(&amp;O)</translation>
    </message>
    <message>
        <source>Mark as &amp;Output</source>
        <translation>标记为输出(&amp;O)</translation>
    </message>
    <message>
        <source>Change Attribute</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>值(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Attribute:</source>
        <translation>属性(&amp;A)：</translation>
    </message>
    <message>
        <source>Bind Input</source>
        <translation>绑定输入</translation>
    </message>
    <message>
        <source>Change Constant</source>
        <translation>更改常量</translation>
    </message>
    <message>
        <source>It is %1. Write it as in [[1, 2], [3, 4]]; one number fills it.</source>
        <translation>类型为 %1。写法如 [[1, 2], [3, 4]]；只写一个数则全部以它填充。</translation>
    </message>
    <message>
        <source>the input is %1, not %2</source>
        <translation>输入是 %1，而非 %2</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>从文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv)</source>
        <translation>张量 (*.npy *.npz *.pb *.csv)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Set Dimensions</source>
        <translation>设置维度</translation>
    </message>
    <message>
        <source>&amp;Shape:</source>
        <translation>形状(&amp;S)：</translation>
    </message>
    <message>
        <source>A number fixes a dimension, and a name or ? opens it, as in batch, 3, 224, 224. A name that you replace is replaced in the other inputs too.</source>
        <translation>数字固定维度，名称或 ? 则放开维度，如 batch, 3, 224, 224。替换某个名称时，其他输入中的该名称也会被替换。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>The exported model gets the new name.</source>
        <translation>导出的模型将使用新名称。</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>该值</translation>
    </message>
    <message>
        <source>a flat list is needed, as in [1, 2]</source>
        <translation>需要一维列表，如 [1, 2]</translation>
    </message>
    <message>
        <source>a single value is needed</source>
        <translation>需要单个值</translation>
    </message>
    <message>
        <source>“%1” is not a type, such as float32</source>
        <translation>“%1”不是类型（如 float32）</translation>
    </message>
    <message>
        <source>“%1” is neither a size nor a name</source>
        <translation>“%1”既不是大小也不是名称</translation>
    </message>
    <message>
        <source>&amp;Replace the test in this folder, which is not empty</source>
        <translation>替换此非空文件夹中的测试(&amp;R)</translation>
    </message>
    <message>
        <source>Extract as a Test Case</source>
        <translation>提取为测试用例</translation>
    </message>
    <message>
        <source>Writes an ONNX model with the tensors that enter and leave it on the present inputs, in the layout of ONNX&apos;s backend tests.</source>
        <translation>按 ONNX 后端测试的目录结构，写出 ONNX 模型及其在当前输入下的输入和输出张量。</translation>
    </message>
    <message>
        <source>&amp;Extract</source>
        <translation>提取(&amp;E)</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The &amp;selected nodes</source>
        <translation>所选节点(&amp;S)</translation>
    </message>
    <message>
        <source>The selected nodes and &amp;all that lie between them</source>
        <translation>所选节点及其间的所有节点(&amp;A)</translation>
    </message>
    <message>
        <source>Everything &amp;between these tensors:</source>
        <translation>以下张量之间的全部内容(&amp;B)：</translation>
    </message>
    <message>
        <source>The inputs</source>
        <translation>模型输入</translation>
    </message>
    <message>
        <source>The outputs</source>
        <translation>模型输出</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>从(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>Names of tensors, each but the last followed by a comma and a space</source>
        <translation>张量名称，以英文逗号加空格分隔</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>选择(&amp;H)…</translation>
    </message>
    <message>
        <source>Finding the nodes</source>
        <translation>正在查找节点</translation>
    </message>
    <message>
        <source>Nodes: %L1, of the model as it was opened.</source>
        <translation>节点：%L1 个，取自刚打开时的模型。</translation>
    </message>
    <message>
        <source>Nodes: %L1, of step %L2 of the conversion.</source>
        <translation>节点：%L1 个，取自转换的第 %L2 步。</translation>
    </message>
    <message>
        <source>Running the model, and writing the part…</source>
        <translation>正在运行模型并写入片段…</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>正在提取</translation>
    </message>
    <message>
        <source>%1 was written without outputs, since the part fails: %2</source>
        <translation>已写入 %1，但不含输出，因为该片段运行失败：%2</translation>
    </message>
    <message>
        <source>The part cannot be extracted: %1</source>
        <translation>无法提取该片段：%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Re&amp;load Model</source>
        <translation>重新加载模型(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Workspace</source>
        <translation>保存工作区(&amp;S)</translation>
    </message>
    <message>
        <source>Save Workspace &amp;As…</source>
        <translation>工作区另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;New Tab</source>
        <translation>新建标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open SavedModel &amp;Folder…</source>
        <translation>打开 SavedModel 文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Open a Model or Workspace</source>
        <translation>打开模型或工作区</translation>
    </message>
    <message>
        <source>Open a SavedModel</source>
        <translation>打开 SavedModel</translation>
    </message>
    <message>
        <source>Save the Workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>Workspace (*.opscope)</source>
        <translation>工作区 (*.opscope)</translation>
    </message>
    <message>
        <source>A workspace&apos;s name must end in %1.</source>
        <translation>工作区的名称必须以 %1 结尾。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save your work on %1 as a workspace?</source>
        <translation>是否将对 %1 所做的工作保存为工作区？</translation>
    </message>
    <message>
        <source>A workspace keeps the inputs, mappings, passes and edits. The model stays as it is.</source>
        <translation>工作区保存输入、映射、Pass 和编辑。模型本身保持不变。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>转换(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Op &amp;Mappings…</source>
        <translation>算子映射(&amp;M)…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About opscope</source>
        <translation>关于 opscope(&amp;A)</translation>
    </message>
    <message>
        <source>About opscope</source>
        <translation>关于 opscope</translation>
    </message>
    <message>
        <source>A debugger for neural-network graphs.</source>
        <translation>神经网络计算图调试器。</translation>
    </message>
    <message>
        <source>%1 – opscope</source>
        <translation>%1 – opscope</translation>
    </message>
    <message>
        <source>Op Mappings</source>
        <translation>算子映射</translation>
    </message>
    <message>
        <source>A mapping makes an unknown op run and convert. For an op that opscope knows, it changes only how the op is converted.</source>
        <translation>映射使未知算子能够运行和转换。对于 opscope 已知的算子，映射只改变其转换方式。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>加载(&amp;L)…</translation>
    </message>
    <message>
        <source>A known op, such as tf::AddV2</source>
        <translation>已知算子，如 tf::AddV2</translation>
    </message>
    <message>
        <source>&amp;Apply Mapping</source>
        <translation>应用映射(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Op:</source>
        <translation>算子(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Treat as:</source>
        <translation>视为(&amp;T)：</translation>
    </message>
    <message>
        <source>Or ONNX &amp;body:</source>
        <translation>或 ONNX 主体(&amp;B)：</translation>
    </message>
    <message>
        <source>a body</source>
        <translation>自定义主体</translation>
    </message>
    <message>
        <source>Trying the mapping</source>
        <translation>正在试用映射</translation>
    </message>
    <message>
        <source>This model has no such node.</source>
        <translation>此模型没有这样的节点。</translation>
    </message>
    <message>
        <source>Nodes of this model that it fits: %L1.</source>
        <translation>此模型中适用的节点：%L1 个。</translation>
    </message>
    <message>
        <source>Load Mappings</source>
        <translation>加载映射</translation>
    </message>
    <message>
        <source>Op mappings (*.json);;All files (*)</source>
        <translation>算子映射 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save Mappings</source>
        <translation>保存映射</translation>
    </message>
    <message>
        <source>Op mappings (*.json)</source>
        <translation>算子映射 (*.json)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>The model has changed on disk. Reloading keeps your inputs, mappings and edits.</source>
        <translation>磁盘上的模型已更改。重新加载会保留您的输入、映射和编辑。</translation>
    </message>
    <message>
        <source>The model&apos;s file was moved or deleted.</source>
        <translation>模型文件已被移动或删除。</translation>
    </message>
    <message>
        <source>there is no display to open the window on; --help lists the commands that need none</source>
        <translation>没有可用于打开窗口的显示器；--help 会列出无需显示器的命令</translation>
    </message>
    <message>
        <source>“%1” is %2, and cannot have the shape %3</source>
        <translation>“%1”是 %2，形状不能为 %3</translation>
    </message>
    <message>
        <source>This step of the conversion does not have that value.</source>
        <translation>转换的这一步中没有该值。</translation>
    </message>
    <message>
        <source>Reading the value</source>
        <translation>正在读取值</translation>
    </message>
    <message>
        <source>Inputs were read from %1</source>
        <translation>已从 %1 读取输入</translation>
    </message>
    <message>
        <source>Guarded classifier</source>
        <translation>带断言的分类器</translation>
    </message>
    <message>
        <source>TensorFlow 1, with an assert, control edges and an unsupported op</source>
        <translation>TensorFlow 1，含断言、控制边和一个不支持的算子</translation>
    </message>
    <message>
        <source>Branches and calls</source>
        <translation>分支与调用</translation>
    </message>
    <message>
        <source>TensorFlow 2, with an If and a function that you can open and run</source>
        <translation>TensorFlow 2，含可打开并运行的 If 和函数</translation>
    </message>
    <message>
        <source>Old convolution block</source>
        <translation>旧版卷积块</translation>
    </message>
    <message>
        <source>ONNX opset 9, to upgrade, fold and decompose</source>
        <translation>ONNX 算子集 9，可升级、折叠和分解</translation>
    </message>
    <message>
        <source>Foreign op</source>
        <translation>外来算子</translation>
    </message>
    <message>
        <source>ONNX in which a converter left TensorFlow&apos;s AddV2</source>
        <translation>残留了 TensorFlow AddV2 的 ONNX 转换结果</translation>
    </message>
    <message>
        <source>Attention with a NaN</source>
        <translation>出现 NaN 的注意力</translation>
    </message>
    <message>
        <source>ONNX whose output is NaN, behind a mask of infinities</source>
        <translation>经无穷值掩码后输出 NaN 的 ONNX</translation>
    </message>
    <message>
        <source>Frozen batch</source>
        <translation>写死的批大小</translation>
    </message>
    <message>
        <source>ONNX that works on a batch of 1 and fails on 8</source>
        <translation>批大小为 1 时正常、为 8 时失败的 ONNX</translation>
    </message>
    <message>
        <source>opscope has no sample “%1”</source>
        <translation>opscope 没有示例“%1”</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Type to find a command</source>
        <translation>输入以查找命令</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>移动视图</translation>
    </message>
    <message>
        <source>Drag or scroll</source>
        <translation>拖动或滚动</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Ctrl+Scroll</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Walk along edges</source>
        <translation>沿边移动</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Open a group, subgraph or function</source>
        <translation>打开分组、子图或函数</translation>
    </message>
    <message>
        <source>Enter or double click</source>
        <translation>Enter 或双击</translation>
    </message>
    <message>
        <source>Select several nodes</source>
        <translation>选择多个节点</translation>
    </message>
    <message>
        <source>Ctrl+Click or Shift+Drag</source>
        <translation>Ctrl+单击或 Shift+拖动</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when you next start opscope.</source>
        <translation>语言将在下次启动 opscope 时更改。</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>已打开的模型</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>新标签页</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>opscope ended before your work was saved. Open it again?</source>
        <translation>opscope 在您的工作保存之前已退出。是否重新打开这些工作？</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Si&amp;gnature</source>
        <translation>签名(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Whole graph</source>
        <translation>整个图(&amp;W)</translation>
    </message>
    <message>
        <source>Each signature has its own inputs and outputs.</source>
        <translation>每个签名都有各自的输入和输出。</translation>
    </message>
    <message>
        <source>Show the graph as it is stored, with all its signatures and the nodes that save, restore and train it.</source>
        <translation>按存储的原样显示图，包括所有签名以及用于保存、恢复和训练的节点。</translation>
    </message>
    <message>
        <source>Hidden nodes: %L1</source>
        <translation>隐藏的节点：%L1</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Models that you open will be listed here.
You can also drop a file or a SavedModel&apos;s folder on this window.</source>
        <translation>您打开过的模型将列在此处。
也可以将文件或 SavedModel 文件夹拖放到此窗口。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>an object is needed</source>
        <translation>需要对象</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>a list is needed</source>
        <translation>需要列表</translation>
    </message>
    <message>
        <source>a string is needed</source>
        <translation>需要字符串</translation>
    </message>
    <message>
        <source>true or false is needed</source>
        <translation>需要 true 或 false</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>需要数字</translation>
    </message>
    <message>
        <source>a whole number is needed</source>
        <translation>需要整数</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>不能为负</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>正在检查模型</translation>
    </message>
    <message>
        <source>%1 has changed since the workspace was saved, so results may differ.</source>
        <translation>%1 在工作区保存后已更改，结果可能不同。</translation>
    </message>
    <message>
        <source>“%1” did not get its data: %2</source>
        <translation>“%1”未获得数据：%2</translation>
    </message>
    <message>
        <source>“%1” did not get its data, since the model has no such value.</source>
        <translation>“%1”未获得数据，因为模型中没有该值。</translation>
    </message>
    <message>
        <source>The conversion no longer has the step that was on show.</source>
        <translation>转换中已没有之前显示的步骤。</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>如果程序崩溃，未保存的工作将丢失：%1</translation>
    </message>
    <message>
        <source>it is not valid Base64</source>
        <translation>不是有效的 Base64</translation>
    </message>
    <message>
        <source>the data has the shape %1, not %2</source>
        <translation>数据的形状是 %1，而非 %2</translation>
    </message>
    <message>
        <source>an attribute of this kind cannot be edited</source>
        <translation>无法编辑此类属性</translation>
    </message>
    <message>
        <source>it is not JSON in UTF-8: %1, on line %2</source>
        <translation>不是 UTF-8 编码的 JSON：%1，位于第 %2 行</translation>
    </message>
    <message>
        <source>it is not a workspace of opscope</source>
        <translation>不是 opscope 的工作区</translation>
    </message>
    <message>
        <source>a newer opscope wrote it, in version %1 of the format; this one reads up to version %2</source>
        <translation>由更新的 opscope 以格式版本 %1 写入；本程序最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>* FLOPs are left out where the op or its shapes are not known: %1.</source>
        <translation>* 算子或其形状未知时，不计 FLOPs：%1。</translation>
    </message>
    <message>
        <source>* Each branch, and the body of each loop, is counted once.</source>
        <translation>* 每个分支和每个循环体都只计一次。</translation>
    </message>
    <message>
        <source>* A size that only a run can tell counts as 1; a value of unknown rank, a list or a string is left out.</source>
        <translation>* 运行时才能确定的大小按 1 计；秩未知的值、列表和字符串不计。</translation>
    </message>
    <message>
        <source>Open sizes are taken as those of sample inputs: %1.</source>
        <translation>未定的大小按示例输入取值：%1。</translation>
    </message>
    <message>
        <source>%1 of %2 elements are NaN or infinite on one side, as at %3: %4 against %5</source>
        <translation>%2 个元素中有 %1 个在一侧为 NaN 或无穷，例如 %3 处：%4 对 %5</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, as at %3: “%4” against “%5”</source>
        <translation>%2 个元素中有 %1 个不同，例如 %3 处：“%4”对“%5”</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3 (%4 of the scale) at %5: %6 against %7</source>
        <translation>%2 个元素中有 %1 个不同，最大相差 %3（量级的 %4），位于 %5：%6 对 %7</translation>
    </message>
    <message>
        <source>%1 items against %2</source>
        <translation>%1 项对 %2 项</translation>
    </message>
    <message>
        <source>the same numbers, but %1 against %2</source>
        <translation>数值相同，但分别为 %1 和 %2</translation>
    </message>
    <message>
        <source>all elements are equal</source>
        <translation>所有元素均相等</translation>
    </message>
    <message>
        <source>in item %1, %2</source>
        <translation>第 %1 项中，%2</translation>
    </message>
    <message>
        <source>it is part of a cycle: it depends on its own result</source>
        <translation>处于环中：依赖自身的结果</translation>
    </message>
    <message>
        <source>the output “%1” of “%2” is not made by any node</source>
        <translation>“%2”的输出“%1”不由任何节点产生</translation>
    </message>
    <message>
        <source>its input “%1” is not made by any node</source>
        <translation>其输入“%1”不由任何节点产生</translation>
    </message>
    <message>
        <source>its mapping uses the op that it defines</source>
        <translation>其映射使用了它自己定义的算子</translation>
    </message>
    <message>
        <source>its mapping uses %1, which is not supported</source>
        <translation>其映射使用了不支持的 %1</translation>
    </message>
    <message>
        <source>The outputs need it. %1</source>
        <translation>输出需要它。%1</translation>
    </message>
    <message>
        <source>The outputs do not use it. %1</source>
        <translation>输出不使用它。%1</translation>
    </message>
    <message>
        <source>It is only reached through control edges, so conversion drops it. %1</source>
        <translation>它只能经控制边到达，因此转换时会被丢弃。%1</translation>
    </message>
    <message>
        <source>the file says that “%1” is %2, but it is %3</source>
        <translation>文件声明“%1”为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>checks a condition; nodes in its subgraph: %1</source>
        <translation>检查条件；其子图中的节点：%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>waits for %1 and %2 more</source>
        <translation>等待 %1 及另外 %2 个</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>only orders execution; nodes in its subgraph: %1</source>
        <translation>仅规定执行顺序；其子图中的节点：%1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 NaNs</source>
        <translation>%1 个 NaN</translation>
    </message>
    <message>
        <source>%1 infinities</source>
        <translation>%1 个无穷值</translation>
    </message>
    <message>
        <source>a NaN</source>
        <translation>一个 NaN</translation>
    </message>
    <message>
        <source>an infinity</source>
        <translation>一个无穷值</translation>
    </message>
    <message>
        <source>%1, the first at %2</source>
        <translation>%1（首个位于 %2）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>the weight “%1”</source>
        <translation>权重“%1”</translation>
    </message>
    <message>
        <source>the input “%1”</source>
        <translation>输入“%1”</translation>
    </message>
    <message>
        <source>the value given for “%1”</source>
        <translation>为“%1”给定的值</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1含有 %2</translation>
    </message>
    <message>
        <source>it makes %1</source>
        <translation>产生了 %1</translation>
    </message>
    <message>
        <source>it makes %1 from %2</source>
        <translation>由 %2 产生了 %1</translation>
    </message>
    <message>
        <source>%1; its output has %2</source>
        <translation>%1；其输出含有 %2</translation>
    </message>
    <message>
        <source>it passes on %1</source>
        <translation>传递了 %1</translation>
    </message>
    <message>
        <source>it passes on %1 from %2</source>
        <translation>传递了 %1，来自%2</translation>
    </message>
    <message>
        <source>“%1” = %2</source>
        <translation>“%1” = %2</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>in iteration %1</source>
        <translation>在迭代 %1 中</translation>
    </message>
    <message>
        <source>in outer iteration %1</source>
        <translation>在外层迭代 %1 中</translation>
    </message>
    <message>
        <source>in iteration %1 of “%2”</source>
        <translation>在“%2”的迭代 %1 中</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>在“%1”中</translation>
    </message>
    <message>
        <source>the message names “%1”, which a runtime seems to have made from “%2”</source>
        <translation>消息提到“%1”，它似乎是运行时由“%2”生成的</translation>
    </message>
    <message>
        <source>the message names “%1”, which is not in the model at this step</source>
        <translation>消息提到“%1”，但这一步的模型中没有它</translation>
    </message>
    <message>
        <source>the message names the op %1, which is not in the model at this step</source>
        <translation>消息提到算子 %1，但这一步的模型中没有它</translation>
    </message>
    <message>
        <source>the message names no node, only the op %1</source>
        <translation>消息未提到节点，只提到算子 %1</translation>
    </message>
    <message>
        <source>nothing matches these words, and they name nothing in the model at this step</source>
        <translation>没有与这些词匹配的内容，它们也不是这一步模型中任何对象的名称</translation>
    </message>
    <message>
        <source>the regular expression is not valid: %1</source>
        <translation>正则表达式无效：%1</translation>
    </message>
    <message>
        <source>a search can have at most %1 terms</source>
        <translation>一次搜索最多只能有 %1 个条件</translation>
    </message>
    <message>
        <source>their shapes differ: %1 and %2</source>
        <translation>形状不同：%1 和 %2</translation>
    </message>
    <message>
        <source>one holds %1 and the other %2</source>
        <translation>一个存放 %1，另一个存放 %2</translation>
    </message>
    <message>
        <source>“%1” is neither an index nor a range such as 2:10 or ::2</source>
        <translation>“%1”既不是索引，也不是 2:10 或 ::2 这样的范围</translation>
    </message>
    <message>
        <source>there is no index %1 on axis %2, whose size is %3</source>
        <translation>轴 %2 的大小为 %3，没有索引 %1</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <translation>步长不能为 0</translation>
    </message>
    <message>
        <source>there can be only one “...”</source>
        <translation>“...”只能出现一次</translation>
    </message>
    <message>
        <source>%1 indices are given, but the number of axes is %2</source>
        <translation>给出了 %1 个索引，但轴数为 %2</translation>
    </message>
    <message>
        <source>element type number %1 is not supported</source>
        <translation>不支持编号为 %1 的元素类型</translation>
    </message>
    <message>
        <source>elements of type %1 are not supported here</source>
        <translation>此处不支持 %1 类型的元素</translation>
    </message>
    <message>
        <source>the shape %1 has a negative size</source>
        <translation>形状 %1 含有负的大小</translation>
    </message>
    <message>
        <source>the shape %1 has too many elements</source>
        <translation>形状 %1 的元素过多</translation>
    </message>
    <message>
        <source>axis %1 is out of range for rank %2</source>
        <translation>轴 %1 超出了秩 %2 的范围</translation>
    </message>
    <message>
        <source>axis %1 occurs twice in %2</source>
        <translation>轴 %1 在 %2 中出现了两次</translation>
    </message>
    <message>
        <source>The output “%1” of %2 has no partner, and was not checked.</source>
        <translation>%2 的输出“%1”没有对应项，未作检查。</translation>
    </message>
    <message>
        <source>no tensor of %1 has a partner in %2, by name or by value; are they the same network, on the same inputs?</source>
        <translation>无论按名称还是按值，%1 的张量在 %2 中都没有对应项；两者是同一网络且输入相同吗？</translation>
    </message>
    <message>
        <source>%1 (A)</source>
        <translation>%1 (A)</translation>
    </message>
    <message>
        <source>%1 (B)</source>
        <translation>%1 (B)</translation>
    </message>
    <message>
        <source>“%1” of %2</source>
        <translation>%2 的“%1”</translation>
    </message>
    <message>
        <source>“%1” (%2) of %3</source>
        <translation>%3 的“%1”（%2）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>equal, %1</source>
        <translation>相等，%1</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>舍入</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>quantisation</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>First difference: %1 against %2.</source>
        <translation>首个差异：%1 对 %2。</translation>
    </message>
    <message>
        <source>No difference as far as both run, but the comparison is incomplete.</source>
        <translation>两者都能运行的部分没有差异，但比较不完整。</translation>
    </message>
    <message>
        <source>No difference, apart from random numbers.</source>
        <translation>除随机数外没有差异。</translation>
    </message>
    <message>
        <source>No node differs by more than quantising explains.</source>
        <translation>各节点的差异均可由量化解释。</translation>
    </message>
    <message>
        <source>No node differs by more than rounding, but the model amplifies that on the way to its outputs.</source>
        <translation>各节点的差异均不超过舍入误差，但模型在通往输出的途中将其放大了。</translation>
    </message>
    <message>
        <source>No difference: all %1 pairs agree, but for rounding.</source>
        <translation>没有差异：除舍入误差外，%1 对全部一致。</translation>
    </message>
    <message>
        <source>%1 fails at %2</source>
        <translation>%1 运行失败：%2</translation>
    </message>
    <message>
        <source>The outputs are equal.</source>
        <translation>输出相等。</translation>
    </message>
    <message>
        <source>The outputs agree to %1 of their scale.</source>
        <translation>输出的差异在其量级的 %1 以内。</translation>
    </message>
    <message>
        <source>In the output “%1”, %2.</source>
        <translation>输出“%1”中，%2。</translation>
    </message>
    <message>
        <source>ops</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>the input “%1” must be %2, but %3 is %4</source>
        <translation>输入“%1”必须是 %2，但%3是 %4</translation>
    </message>
    <message>
        <source>For the input “%1”, %2 was %3.</source>
        <translation>对于输入“%1”，%2已%3。</translation>
    </message>
    <message>
        <source>the input “%1” is %2, which cannot hold the numbers of %3</source>
        <translation>输入“%1”是 %2，无法容纳%3中的数值</translation>
    </message>
    <message>
        <source>For the input “%1”, %2 was converted to %3.</source>
        <translation>对于输入“%1”，%2已转换为 %3。</translation>
    </message>
    <message>
        <source>The input “%1” is taken to be “%2”, by type and order.</source>
        <translation>根据类型和顺序，将输入“%1”视为“%2”。</translation>
    </message>
    <message>
        <source>the data of “%1”</source>
        <translation>“%1”的数据</translation>
    </message>
    <message>
        <source>The second model has no tensor to take what is given for “%1”.</source>
        <translation>第二个模型没有可接收“%1”给定值的张量。</translation>
    </message>
    <message>
        <source>The input “%1” of the second model has no partner, and got a sample.</source>
        <translation>第二个模型的输入“%1”没有对应项，已使用示例数据。</translation>
    </message>
    <message>
        <source>the recorded “%1”</source>
        <translation>记录的“%1”</translation>
    </message>
    <message>
        <source>The recording lacks “%1”, so it must have been made with the same data as is given here.</source>
        <translation>记录中缺少“%1”，因此生成记录时所用的数据必须与此处给定的相同。</translation>
    </message>
    <message>
        <source>the recording lacks the input “%1”, and none is given</source>
        <translation>记录中缺少输入“%1”，也未给定该输入</translation>
    </message>
    <message>
        <source>transposed %1</source>
        <translation>按 %1 转置</translation>
    </message>
    <message>
        <source>reshaped to %1</source>
        <translation>变形为 %1</translation>
    </message>
    <message>
        <source>transposed %1 and reshaped to %2</source>
        <translation>按 %1 转置并变形为 %2</translation>
    </message>
    <message>
        <source>the chosen nodes compute no tensor, and an ONNX model needs an output</source>
        <translation>所选节点不计算任何张量，而 ONNX 模型必须有输出</translation>
    </message>
    <message>
        <source>the function “%1” is never called, so no data enters it</source>
        <translation>函数“%1”从未被调用，因此没有数据进入</translation>
    </message>
    <message>
        <source>the way from the main graph to “%1” is not given</source>
        <translation>未给出从主图到“%1”的路径</translation>
    </message>
    <message>
        <source>%1 does not run on these inputs</source>
        <translation>%1 在这些输入下不会运行</translation>
    </message>
    <message>
        <source>no value is given for “%1”</source>
        <translation>未给定“%1”的值</translation>
    </message>
    <message>
        <source>“%1” has no value, as it is on a branch that was not taken</source>
        <translation>“%1”位于未执行的分支上，因此没有值</translation>
    </message>
    <message>
        <source>“%1” is a handle to state, which ONNX cannot take as an input; include the node that makes it</source>
        <translation>“%1”是状态句柄，ONNX 不能将其作为输入；请包含产生它的节点</translation>
    </message>
    <message>
        <source>the body “%1” takes %2 inputs, but is given %3</source>
        <translation>主体“%1”接受 %2 个输入，但给定了 %3 个</translation>
    </message>
    <message>
        <source>no value is given for the input “%1”</source>
        <translation>未给定输入“%1”的值</translation>
    </message>
    <message>
        <source>in its mapping, %1</source>
        <translation>在其映射中，%1</translation>
    </message>
    <message>
        <source>calls and subgraphs nest more than %1 deep</source>
        <translation>调用和子图的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the variable “%1” is read before it has a value</source>
        <translation>变量“%1”在赋值之前被读取</translation>
    </message>
    <message>
        <source>in its mapping, %1: %2</source>
        <translation>在其映射中，%1：%2</translation>
    </message>
    <message>
        <source>its inputs come from two loops, “%1” and “%2”</source>
        <translation>其输入来自“%1”和“%2”两个循环</translation>
    </message>
    <message>
        <source>it must be inside a loop, but no Enter leads to it</source>
        <translation>必须位于循环内，但没有 Enter 通向它</translation>
    </message>
    <message>
        <source>loops nest more than %1 deep</source>
        <translation>循环的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>“%1” is a node that yields no tensor</source>
        <translation>“%1”是不产生张量的节点</translation>
    </message>
    <message>
        <source>“%1” is a node; did you mean its output “%2”?</source>
        <translation>“%1”是节点；是否指其输出“%2”？</translation>
    </message>
    <message>
        <source>“%1” is inside the body “%2”, not in the main graph</source>
        <translation>“%1”位于主体“%2”内，不在主图中</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”; did you mean “%2”?</source>
        <translation>没有名为“%1”的张量；是否指“%2”？</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”</source>
        <translation>没有名为“%1”的张量</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”; the inputs are: %2</source>
        <translation>没有名为“%1”的张量；输入有：%2</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”; the outputs are: %2</source>
        <translation>没有名为“%1”的张量；输出有：%2</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>“%2”中的%1</translation>
    </message>
    <message>
        <source>node “%1” (%2)</source>
        <translation>节点“%1”（%2）</translation>
    </message>
    <message>
        <source>it depends on its own result</source>
        <translation>依赖自身的结果</translation>
    </message>
    <message>
        <source>“%1” is inside the loop “%2”, where it has a value for each iteration, and so can be neither fed nor fetched</source>
        <translation>“%1”位于循环“%2”内，每次迭代各有一个值，因此既不能馈入也不能获取</translation>
    </message>
    <message>
        <source>the input “%1” must be %2, but is given as %3</source>
        <translation>输入“%1”必须是 %2，但给定的是 %3</translation>
    </message>
    <message>
        <source>“%1” is not a shape such as 1x3x224x224</source>
        <translation>“%1”不是 1x3x224x224 这样的形状</translation>
    </message>
    <message>
        <source>a constant is one element, but %1 are given</source>
        <translation>常量只能是一个元素，但给定了 %1 个</translation>
    </message>
    <message>
        <source>no sample can be made for “%1”, whose type is %2</source>
        <translation>无法为类型为 %2 的“%1”生成示例数据</translation>
    </message>
    <message>
        <source>an attribute must be of type %1, but is %2</source>
        <translation>属性的类型必须是 %1，实际为 %2</translation>
    </message>
    <message>
        <source>subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>unknown rank</source>
        <translation>秩未知</translation>
    </message>
    <message>
        <source>expected a tensor, but got: %1</source>
        <translation>应为张量，实际为：%1</translation>
    </message>
    <message>
        <source>expected a sequence, an optional or a map, but got: %1</source>
        <translation>应为序列、可选值或字典，实际为：%1</translation>
    </message>
    <message>
        <source>expected a variable, but got: %1</source>
        <translation>应为变量，实际为：%1</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选值</translation>
    </message>
    <message>
        <source>map</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>dead value</source>
        <translation>失效值</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>the size %1 is not known before a run</source>
        <translation>大小 %1 在运行前未知</translation>
    </message>
    <message>
        <source>integer division by zero</source>
        <translation>整数除以零</translation>
    </message>
    <message>
        <source>the sizes %1 and %2 must be equal</source>
        <translation>大小 %1 和 %2 必须相等</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 do not broadcast</source>
        <translation>形状 %1 和 %2 无法广播</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>the element type of an input is not known before a run</source>
        <translation>某个输入的元素类型在运行前未知</translation>
    </message>
    <message>
        <source>the rank of an input is not known before a run</source>
        <translation>某个输入的秩在运行前未知</translation>
    </message>
    <message>
        <source>an input that must be a constant is not known before a run</source>
        <translation>某个必须为常量的输入在运行前未知</translation>
    </message>
    <message>
        <source>a %1 tensor of shape %2 is larger than the memory limit of %3 MiB</source>
        <translation>形状为 %2 的 %1 张量超出了 %3 MiB 的内存上限</translation>
    </message>
    <message>
        <source>there is not enough memory for a %1 tensor of shape %2</source>
        <translation>内存不足，无法容纳形状为 %2 的 %1 张量</translation>
    </message>
    <message>
        <source>the %1 elements of shape %2 do not fit the shape %3</source>
        <translation>形状 %2 的 %1 个元素与形状 %3 不符</translation>
    </message>
    <message>
        <source>expected elements of type %1, but they are %2</source>
        <translation>元素类型应为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>expected %1 elements, but the shape is %2</source>
        <translation>应有 %1 个元素，但形状为 %2</translation>
    </message>
    <message>
        <source>there is no element %1 in a tensor of shape %2</source>
        <translation>形状为 %2 的张量中没有元素 %1</translation>
    </message>
    <message>
        <source>the mean of no integers is undefined</source>
        <translation>零个整数的均值没有定义</translation>
    </message>
    <message>
        <source>a Fourier transform of length %1 is too long</source>
        <translation>长度为 %1 的傅里叶变换过长</translation>
    </message>
    <message>
        <source>output %1 of this op is not supported</source>
        <translation>不支持此算子的输出 %1</translation>
    </message>
    <message>
        <source>output %1 should be %2, but came out as %3</source>
        <translation>输出 %1 应为 %2，结果却是 %3</translation>
    </message>
    <message>
        <source>it has %1 outputs, but its body gives %2</source>
        <translation>有 %1 个输出，但其主体给出 %2 个</translation>
    </message>
    <message>
        <source>input %1 is missing</source>
        <translation>缺少输入 %1</translation>
    </message>
    <message>
        <source>the attribute “%1” depends on the function&apos;s caller</source>
        <translation>属性“%1”取决于函数的调用方</translation>
    </message>
    <message>
        <source>the required attribute “%1” is missing</source>
        <translation>缺少必需的属性“%1”</translation>
    </message>
    <message>
        <source>the attribute %1 = %2 is not supported</source>
        <translation>不支持属性 %1 = %2</translation>
    </message>
    <message>
        <source>the attribute “%1” has no entry %2</source>
        <translation>属性“%1”没有第 %2 项</translation>
    </message>
    <message>
        <source>the function “%1” is not in the model</source>
        <translation>模型中没有函数“%1”</translation>
    </message>
    <message>
        <source>the result would have the impossible shape %1</source>
        <translation>结果的形状将是无效的 %1</translation>
    </message>
    <message>
        <source>the results of a body are not known before a run</source>
        <translation>主体的结果在运行前未知</translation>
    </message>
    <message>
        <source>output %1 is missing</source>
        <translation>缺少输出 %1</translation>
    </message>
    <message>
        <source>the result is not known before a run</source>
        <translation>结果在运行前未知</translation>
    </message>
    <message>
        <source>its mapping refers to the attribute “%1”, but the node has “%2”</source>
        <translation>其映射引用了属性“%1”，但节点的属性是“%2”</translation>
    </message>
    <message>
        <source>a required input is missing</source>
        <translation>缺少必需的输入</translation>
    </message>
    <message>
        <source>x times the probability that a standard normal number is less than x.</source>
        <translation>x 乘以标准正态随机数小于 x 的概率。</translation>
    </message>
    <message>
        <source>Adds a bias, then applies Gelu.</source>
        <translation>加上偏置，再应用 Gelu。</translation>
    </message>
    <message>
        <source>Adds a bias if there is one, then approximates Gelu with a hyperbolic tangent.</source>
        <translation>加上偏置（如有），再用双曲正切近似 Gelu。</translation>
    </message>
    <message>
        <source>x times the sigmoid of alpha × x, which approximates Gelu.</source>
        <translation>x 乘以 alpha × x 的 sigmoid，用于近似 Gelu。</translation>
    </message>
    <message>
        <source>a mask of %1 is not supported</source>
        <translation>不支持 %1 的掩码</translation>
    </message>
    <message>
        <source>Projects its input to queries, keys and values, and applies self-attention with several heads.</source>
        <translation>将输入投影为查询、键和值，再应用多头自注意力。</translation>
    </message>
    <message>
        <source>Attention with several heads, on given queries, keys and values.</source>
        <translation>对给定的查询、键和值计算多头注意力。</translation>
    </message>
    <message>
        <source>A Gemm followed by an activation.</source>
        <translation>Gemm 后接激活函数。</translation>
    </message>
    <message>
        <source>A convolution, plus Z if there is one, followed by an activation.</source>
        <translation>卷积，加上 Z（如有），后接激活函数。</translation>
    </message>
    <message>
        <source>The product of two quantised matrices, as floats.</source>
        <translation>两个量化矩阵的乘积，结果为浮点数。</translation>
    </message>
    <message>
        <source>Quantises A by its own range, and multiplies it by quantised weights.</source>
        <translation>按 A 自身的范围将其量化，再乘以量化权重。</translation>
    </message>
    <message>
        <source>keys and values must be given both or neither</source>
        <translation>键和值必须同时给出或同时省略</translation>
    </message>
    <message>
        <source>%1 heads cannot share %2 heads of keys evenly</source>
        <translation>%1 个头无法均分 %2 个键头</translation>
    </message>
    <message>
        <source>Causal attention with a cache, in which groups of heads share their keys and values.</source>
        <translation>带缓存的因果注意力，每组头共享键和值。</translation>
    </message>
    <message>
        <source>A matrix product times alpha, whose operands may be transposed first.</source>
        <translation>矩阵乘积再乘以 alpha，操作数可先转置。</translation>
    </message>
    <message>
        <source>A matrix product with weights that are quantised to a few bits, block by block.</source>
        <translation>矩阵乘法，权重按块量化为低比特。</translation>
    </message>
    <message>
        <source>Normalises the last axes to mean 0 and variance 1, then scales and shifts.</source>
        <translation>将最后几个轴归一化为均值 0、方差 1，再缩放和平移。</translation>
    </message>
    <message>
        <source>Divides by the root mean square of the last axes, then scales.</source>
        <translation>除以最后几个轴的均方根，再缩放。</translation>
    </message>
    <message>
        <source>Adds a skip connection and a bias, then normalises the last axis.</source>
        <translation>加上跳跃连接和偏置，再对最后一个轴归一化。</translation>
    </message>
    <message>
        <source>Adds a skip connection and a bias, then divides by the root mean square of the last axis.</source>
        <translation>加上跳跃连接和偏置，再除以最后一个轴的均方根。</translation>
    </message>
    <message>
        <source>Adds up the embeddings of words, positions and segments, and normalises them.</source>
        <translation>将词、位置和句段的嵌入相加并归一化。</translation>
    </message>
    <message>
        <source>the caches turn %1 elements of each head, but must turn %2</source>
        <translation>缓存旋转每个头的 %1 个元素，但必须旋转 %2 个</translation>
    </message>
    <message>
        <source>Turns pairs of elements in each head by angles that grow with the token&apos;s position.</source>
        <translation>将每个头中的元素成对旋转，角度随 token 的位置增大。</translation>
    </message>
    <message>
        <source>the input “%1” is not supported</source>
        <translation>不支持输入“%1”</translation>
    </message>
    <message>
        <source>the attribute “%1” must be positive, but is %2</source>
        <translation>属性“%1”必须为正，实际为 %2</translation>
    </message>
    <message>
        <source>expected batch × sequence × width, but got %1</source>
        <translation>应为批次 × 序列 × 宽度，实际为 %1</translation>
    </message>
    <message>
        <source>one branch gives %1 results and another %2</source>
        <translation>一个分支给出 %1 个结果，另一个给出 %2 个</translation>
    </message>
    <message>
        <source>result %1 is %2 in one branch and %3 in another</source>
        <translation>结果 %1 在一个分支中是 %2，在另一个分支中是 %3</translation>
    </message>
    <message>
        <source>its body gives %1 results, but must give %2</source>
        <translation>其主体给出 %1 个结果，但必须给出 %2 个</translation>
    </message>
    <message>
        <source>tensors of %1 and %2 cannot be stacked</source>
        <translation>%1 和 %2 的张量无法堆叠</translation>
    </message>
    <message>
        <source>the body never ran, and the type of output %1 cannot be inferred</source>
        <translation>主体从未运行，无法推断输出 %1 的类型</translation>
    </message>
    <message>
        <source>the condition must be one value, but is %1</source>
        <translation>条件必须是单个值，实际为 %1</translation>
    </message>
    <message>
        <source>its body must take the iteration number and the condition</source>
        <translation>其主体必须接受迭代序号和条件</translation>
    </message>
    <message>
        <source>the optional is empty</source>
        <translation>可选值为空</translation>
    </message>
    <message>
        <source>num_scan_inputs = %1 does not fit its inputs and outputs</source>
        <translation>num_scan_inputs = %1 与其输入和输出不符</translation>
    </message>
    <message>
        <source>the attribute “%1” must have %2 entries</source>
        <translation>属性“%1”必须有 %2 项</translation>
    </message>
    <message>
        <source>a sequence&apos;s length must lie between 1 and %1, but is %2</source>
        <translation>序列长度必须在 1 到 %1 之间，实际为 %2</translation>
    </message>
    <message>
        <source>expected a sequence, but got: %1</source>
        <translation>应为序列，实际为：%1</translation>
    </message>
    <message>
        <source>a sequence cannot hold both %1 and %2</source>
        <translation>序列不能同时包含 %1 和 %2</translation>
    </message>
    <message>
        <source>position %1 lies outside a sequence of %2 items</source>
        <translation>位置 %1 超出了含 %2 项的序列</translation>
    </message>
    <message>
        <source>the size of the parts must be positive, but is %1</source>
        <translation>各部分的大小必须为正，实际为 %1</translation>
    </message>
    <message>
        <source>the sizes %1 do not add up to %2</source>
        <translation>大小 %1 之和不等于 %2</translation>
    </message>
    <message>
        <source>there is nothing to join</source>
        <translation>没有可拼接的内容</translation>
    </message>
    <message>
        <source>the sequences must have one length, but have %1 and %2</source>
        <translation>序列的长度必须相同，实际为 %1 和 %2</translation>
    </message>
    <message>
        <source>the text “%1” is not a number of the type asked for</source>
        <translation>文本“%1”不是所需类型的数字</translation>
    </message>
    <message>
        <source>%1 and %2 do not have the same number of bits</source>
        <translation>%1 和 %2 的位数不同</translation>
    </message>
    <message>
        <source>the condition is %1, but must be bool</source>
        <translation>条件是 %1，但必须是 bool</translation>
    </message>
    <message>
        <source>the inputs must have one type, but are %1 and %2</source>
        <translation>输入的类型必须相同，实际为 %1 和 %2</translation>
    </message>
    <message>
        <source>the input must have at least two axes, but its shape is %1</source>
        <translation>输入必须至少有两个轴，但其形状为 %1</translation>
    </message>
    <message>
        <source>the matrices of shape %1 are not square</source>
        <translation>形状为 %1 的矩阵不是方阵</translation>
    </message>
    <message>
        <source>input %1 must be one number or have the shape %2, but has %3</source>
        <translation>输入 %1 必须是单个数或形状为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>output_dtype says %1, but the zero point is %2</source>
        <translation>output_dtype 指定 %1，但零点是 %2</translation>
    </message>
    <message>
        <source>axis %1 of shape %2 is empty, and so has no extreme</source>
        <translation>形状 %2 的轴 %1 为空，因此没有最值</translation>
    </message>
    <message>
        <source>k is %1, but the axis has only %2 elements</source>
        <translation>k 为 %1，但该轴只有 %2 个元素</translation>
    </message>
    <message>
        <source>the last axis of a signal must have size 1 or 2, but the shape is %1</source>
        <translation>信号最后一个轴的大小必须为 1 或 2，但形状为 %1</translation>
    </message>
    <message>
        <source>a complex signal has no one-sided transform</source>
        <translation>复信号没有单边变换</translation>
    </message>
    <message>
        <source>%1 is %2, but must be positive</source>
        <translation>%1 为 %2，但必须为正</translation>
    </message>
    <message>
        <source>axis %1 holds the parts of complex numbers, and cannot be transformed</source>
        <translation>轴 %1 存放复数的实部和虚部，不能变换</translation>
    </message>
    <message>
        <source>a frame of length %1 does not fit a signal of length %2</source>
        <translation>长度为 %1 的帧超出了长度为 %2 的信号</translation>
    </message>
    <message>
        <source>the band from %1 to %2 Hz does not lie within the spectrum</source>
        <translation>%1 到 %2 Hz 的频带不在频谱范围内</translation>
    </message>
    <message>
        <source>a bound must be a single number, but its shape is %1</source>
        <translation>边界必须是单个数，但其形状为 %1</translation>
    </message>
    <message>
        <source>the slope&apos;s shape %1 does not broadcast to %2</source>
        <translation>斜率的形状 %1 无法广播到 %2</translation>
    </message>
    <message>
        <source>the shape %1 does not fit into %2 at axis %3</source>
        <translation>形状 %1 无法在轴 %3 处与 %2 对齐</translation>
    </message>
    <message>
        <source>there are %1 keys, but %2 values</source>
        <translation>有 %1 个键，却有 %2 个值</translation>
    </message>
    <message>
        <source>%1 is none of the categories</source>
        <translation>%1 不属于任何类别</translation>
    </message>
    <message>
        <source>the attribute “%1” holds %2, but there are only %3 to choose from</source>
        <translation>属性“%1”含有 %2，但只有 %3 个可选</translation>
    </message>
    <message>
        <source>tree %1 has its node %2 twice</source>
        <translation>树 %1 中的节点 %2 出现了两次</translation>
    </message>
    <message>
        <source>tree %1 has no node %2</source>
        <translation>树 %1 没有节点 %2</translation>
    </message>
    <message>
        <source>“membership_values” has fewer sets than there are nodes that test for one</source>
        <translation>“membership_values”中的集合数少于做集合判断的节点数</translation>
    </message>
    <message>
        <source>a leaf adds to target %1, but there are only %2</source>
        <translation>某个叶节点累加到目标 %1，但只有 %2 个目标</translation>
    </message>
    <message>
        <source>the branches of a tree form a cycle</source>
        <translation>树的分支构成了环</translation>
    </message>
    <message>
        <source>one of these attributes is required: %1</source>
        <translation>必须有以下属性之一：%1</translation>
    </message>
    <message>
        <source>%1 cannot be looked up among keys of %2</source>
        <translation>无法在 %2 类型的键中查找 %1</translation>
    </message>
    <message>
        <source>the default is %1, but the values are %2</source>
        <translation>默认值是 %1，但各值是 %2</translation>
    </message>
    <message>
        <source>expected a map, but got: %1</source>
        <translation>应为字典，实际为：%1</translation>
    </message>
    <message>
        <source>the attribute “%1” has %2 entries, but there are %3 features</source>
        <translation>属性“%1”有 %2 项，但特征有 %3 个</translation>
    </message>
    <message>
        <source>a scalar has no features to pick</source>
        <translation>标量没有可选取的特征</translation>
    </message>
    <message>
        <source>there is no feature %1</source>
        <translation>没有特征 %1</translation>
    </message>
    <message>
        <source>the input must be a vector or a matrix, but is %1</source>
        <translation>输入必须是向量或矩阵，实际为 %1</translation>
    </message>
    <message>
        <source>the number of targets must be positive, but is %1</source>
        <translation>目标数必须为正，实际为 %1</translation>
    </message>
    <message>
        <source>past keys and past values must be given together</source>
        <translation>历史键和历史值必须同时给出</translation>
    </message>
    <message>
        <source>it cannot rotate %1 elements of a head of %2</source>
        <translation>无法旋转大小为 %2 的头中的 %1 个元素</translation>
    </message>
    <message>
        <source>the input has %1 channels, but the weights are for %2</source>
        <translation>输入有 %1 个通道，但权重对应 %2 个</translation>
    </message>
    <message>
        <source>an empty tensor cannot be sampled</source>
        <translation>无法对空张量采样</translation>
    </message>
    <message>
        <source>region %1 lies in image %2, but the batch has %3 images</source>
        <translation>区域 %1 位于图像 %2，但批次中只有 %3 张图像</translation>
    </message>
    <message>
        <source>region %1 has an edge at %2</source>
        <translation>区域 %1 的一条边位于 %2</translation>
    </message>
    <message>
        <source>the overlap threshold must be from 0 to 1, but is %1</source>
        <translation>重叠阈值必须在 0 到 1 之间，实际为 %1</translation>
    </message>
    <message>
        <source>the equation “%1” does not have a term for each of %2 inputs</source>
        <translation>方程“%1”的项与 %2 个输入不能一一对应</translation>
    </message>
    <message>
        <source>the result of “%1” repeats a letter, or has one that no input has</source>
        <translation>“%1”的结果含有重复的字母，或含有输入中没有的字母</translation>
    </message>
    <message>
        <source>the term “%1” may hold only letters and one ellipsis</source>
        <translation>项“%1”只能包含字母和一个省略号</translation>
    </message>
    <message>
        <source>the term “%1” does not fit the shape %2</source>
        <translation>项“%1”与形状 %2 不符</translation>
    </message>
    <message>
        <source>the attribute “%1” has too few entries for the activations</source>
        <translation>属性“%1”的项数不够激活函数使用</translation>
    </message>
    <message>
        <source>it needs %1 activations, but has %2</source>
        <translation>需要 %1 个激活函数，实际有 %2 个</translation>
    </message>
    <message>
        <source>a scalar has no channels to normalise</source>
        <translation>标量没有可归一化的通道</translation>
    </message>
    <message>
        <source>it has running statistics as outputs, but is not in training mode</source>
        <translation>输出中含有滑动统计量，却不处于训练模式</translation>
    </message>
    <message>
        <source>input %1 must have rank %2, but its shape is %3</source>
        <translation>输入 %1 的秩必须为 %2，但其形状为 %3</translation>
    </message>
    <message>
        <source>input %1 must have the shape %2, but has %3</source>
        <translation>输入 %1 的形状必须为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>the shape %1 of input %2 does not broadcast to %3</source>
        <translation>输入 %2 的形状 %1 无法广播到 %3</translation>
    </message>
    <message>
        <source>input %1 must have rank %2 or more, but its shape is %3</source>
        <translation>输入 %1 的秩必须至少为 %2，但其形状为 %3</translation>
    </message>
    <message>
        <source>the attribute “%1” must be from 1 to %2, but is %3</source>
        <translation>属性“%1”必须在 1 到 %2 之间，实际为 %3</translation>
    </message>
    <message>
        <source>the size %1 does not divide into %2 equal parts</source>
        <translation>大小 %1 无法等分为 %2 份</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 cannot be multiplied: %3 columns meet %4 rows</source>
        <translation>形状 %1 和 %2 无法相乘：%3 列对 %4 行</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>标量不能参与矩阵乘法</translation>
    </message>
    <message>
        <source>a scale or zero point that must be one number has the shape %1</source>
        <translation>缩放因子或零点必须是单个数，但其形状为 %1</translation>
    </message>
    <message>
        <source>a sequence cannot be %1 long when there are %2 steps</source>
        <translation>只有 %2 个时间步，序列长度不能为 %1</translation>
    </message>
    <message>
        <source>an axis cannot be scaled by %1</source>
        <translation>轴不能按 %1 倍缩放</translation>
    </message>
    <message>
        <source>an axis of size %1 is too long to scale by %2</source>
        <translation>大小为 %1 的轴过长，无法按 %2 倍缩放</translation>
    </message>
    <message>
        <source>it needs either scales or sizes, and not both</source>
        <translation>scales 和 sizes 必须给出且只能给出一个</translation>
    </message>
    <message>
        <source>an empty tensor cannot be resized to %1</source>
        <translation>空张量无法缩放到 %1</translation>
    </message>
    <message>
        <source>the size must have 4 or 5 entries, but is %1</source>
        <translation>大小必须有 4 或 5 项，实际为 %1</translation>
    </message>
    <message>
        <source>the attribute “%1” must have %2 entries, but is %3</source>
        <translation>属性“%1”必须有 %2 项，实际为 %3</translation>
    </message>
    <message>
        <source>the entries of “%1” must be from %2 to %3, but are %4</source>
        <translation>“%1”的各项必须在 %2 到 %3 之间，实际为 %4</translation>
    </message>
    <message>
        <source>a window cannot have the shape %1</source>
        <translation>窗口的形状不能为 %1</translation>
    </message>
    <message>
        <source>the attributes “pads” and “auto_pad” exclude each other</source>
        <translation>属性“pads”和“auto_pad”互斥</translation>
    </message>
    <message>
        <source>a window of %1 does not fit an axis of size %2</source>
        <translation>大小为 %1 的窗口超出了大小为 %2 的轴</translation>
    </message>
    <message>
        <source>this update rule takes no input %1</source>
        <translation>此更新规则不接受输入 %1</translation>
    </message>
    <message>
        <source>it must have one attribute with its value, but has %1</source>
        <translation>必须恰有一个给出其值的属性，实际有 %1 个</translation>
    </message>
    <message>
        <source>a range over %1 in steps of %2 has no end</source>
        <translation>跨度为 %1、步长为 %2 的范围没有终点</translation>
    </message>
    <message>
        <source>indices of shape %1 do not fit data of shape %2</source>
        <translation>形状为 %1 的索引与形状为 %2 的数据不符</translation>
    </message>
    <message>
        <source>the updates must have the shape %1, but have %2</source>
        <translation>更新值的形状必须为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>there must be one write index for each of %1 samples</source>
        <translation>%1 个样本必须各有一个写入索引</translation>
    </message>
    <message>
        <source>%1 positions from %2 on do not fit a cache of length %3</source>
        <translation>从 %2 起的 %1 个位置超出了长度为 %3 的缓存</translation>
    </message>
    <message>
        <source>batch_axis and time_axis must be the first two axes of the input</source>
        <translation>batch_axis 和 time_axis 必须是输入的前两个轴</translation>
    </message>
    <message>
        <source>the length %1 is out of range for a sequence of %2 steps</source>
        <translation>长度 %1 超出了 %2 步序列的范围</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 cannot be joined along axis %3</source>
        <translation>形状 %1 和 %2 无法沿轴 %3 拼接</translation>
    </message>
    <message>
        <source>the index %1 is out of range for an axis of size %2</source>
        <translation>索引 %1 超出了大小为 %2 的轴的范围</translation>
    </message>
    <message>
        <source>there are %1 pads for %2 axes</source>
        <translation>%2 个轴却有 %1 个填充量</translation>
    </message>
    <message>
        <source>there is no element to pad with in mode “%1”</source>
        <translation>“%1”模式下没有可用于填充的元素</translation>
    </message>
    <message>
        <source>there are %1 sizes for %2 axes</source>
        <translation>%2 个轴却有 %1 个大小</translation>
    </message>
    <message>
        <source>row %1 of the input describes no distribution</source>
        <translation>输入的第 %1 行不构成分布</translation>
    </message>
    <message>
        <source>the ratio is %1, but must be at least 0 and less than 1</source>
        <translation>比率为 %1，但必须大于等于 0 且小于 1</translation>
    </message>
    <message>
        <source>%1 is no order of the axes of shape %2</source>
        <translation>%1 不是形状 %2 各轴的排列</translation>
    </message>
    <message>
        <source>there are %1 repeats for the shape %2</source>
        <translation>形状 %2 却有 %1 个重复次数</translation>
    </message>
    <message>
        <source>the size %1 is no multiple of %2</source>
        <translation>大小 %1 不是 %2 的倍数</translation>
    </message>
    <message>
        <source>the shape %1 copies axis %2, which the shape %3 lacks</source>
        <translation>形状 %1 要复制轴 %2，但形状 %3 没有该轴</translation>
    </message>
    <message>
        <source>the shape %1 may have no negative size but one -1</source>
        <translation>形状 %1 中除一个 -1 外不能有负的大小</translation>
    </message>
    <message>
        <source>the -1 in the shape %1 could be any size, since another size is 0</source>
        <translation>形状 %1 中另有大小为 0，因此 -1 可以是任意大小</translation>
    </message>
    <message>
        <source>the %1 elements of shape %2 cannot be divided into the shape %3</source>
        <translation>形状 %2 的 %1 个元素无法划分为形状 %3</translation>
    </message>
    <message>
        <source>the shape %1 has %2 elements, but the shape %3 has %4</source>
        <translation>形状 %1 有 %2 个元素，但形状 %3 有 %4 个</translation>
    </message>
    <message>
        <source>axis %1 of shape %2 does not have size 1</source>
        <translation>形状 %2 的轴 %1 的大小不是 1</translation>
    </message>
    <message>
        <source>expected a single number, but the shape is %1</source>
        <translation>应为单个数，但形状为 %1</translation>
    </message>
    <message>
        <source>starts, ends, axes and steps must be equally long</source>
        <translation>starts、ends、axes 和 steps 的长度必须相同</translation>
    </message>
    <message>
        <source>a step is 0</source>
        <translation>某个步长为 0</translation>
    </message>
    <message>
        <source>num_outputs is %1, but the node has %2 outputs</source>
        <translation>num_outputs 为 %1，但节点有 %2 个输出</translation>
    </message>
    <message>
        <source>the sizes %1 do not split %2 elements into %3 parts</source>
        <translation>大小 %1 无法将 %2 个元素分成 %3 份</translation>
    </message>
    <message>
        <source>“ngram_counts” must be rising positions in the pool</source>
        <translation>“ngram_counts”必须是池中递增的位置</translation>
    </message>
    <message>
        <source>the pool does not match “ngram_counts” and “ngram_indexes”</source>
        <translation>池与“ngram_counts”和“ngram_indexes”不匹配</translation>
    </message>
    <message>
        <source>“ngram_indexes” must hold one or more columns, none negative</source>
        <translation>“ngram_indexes”必须包含至少一个列号，且均不为负</translation>
    </message>
    <message>
        <source>the lengths of the n-grams or the number of skips are impossible</source>
        <translation>n-gram 的长度或跳过次数无效</translation>
    </message>
    <message>
        <source>a string is not valid UTF-8</source>
        <translation>某个字符串不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>the input must be a vector or a single row, but is %1</source>
        <translation>输入必须是向量或单独一行，实际为 %1</translation>
    </message>
    <message>
        <source>the pattern is no regular expression: %1</source>
        <translation>该模式不是正则表达式：%1</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which opscope does not know</source>
        <translation>无法将 %1 映射到 opscope 未知的 %2</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which steers the run</source>
        <translation>无法将 %1 映射到控制运行流程的 %2</translation>
    </message>
    <message>
        <source>the mapping of %1 names no op and has no body</source>
        <translation>%1 的映射既未指定算子，也没有主体</translation>
    </message>
    <message>
        <source>%1 is of opset %2, which is newer than any that opscope knows</source>
        <translation>%1 属于算子集 %2，比 opscope 已知的都新</translation>
    </message>
    <message>
        <source>%1 is not supported; if it means %2, map it to that op</source>
        <translation>不支持 %1；如果它就是 %2，请将其映射到该算子</translation>
    </message>
    <message>
        <source>%1 is not supported at opset %2; a mapping can define it</source>
        <translation>不支持算子集 %2 中的 %1；可用映射来定义</translation>
    </message>
    <message>
        <source>%1 is not supported; a mapping can define it</source>
        <translation>不支持 %1；可用映射来定义</translation>
    </message>
    <message>
        <source>any type</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>the attribute “%1” must be of type %2, but is %3</source>
        <translation>属性“%1”的类型必须是 %2，实际为 %3</translation>
    </message>
    <message>
        <source>the attribute “%1” is “%2”, but must be one of %3</source>
        <translation>属性“%1”为“%2”，但必须是 %3 之一</translation>
    </message>
    <message>
        <source>the op has no attribute “%1”</source>
        <translation>该算子没有属性“%1”</translation>
    </message>
    <message>
        <source>the required input “%1” is missing</source>
        <translation>缺少必需的输入“%1”</translation>
    </message>
    <message>
        <source>it has %1 inputs, but the op takes %2</source>
        <translation>有 %1 个输入，但该算子接受 %2 个</translation>
    </message>
    <message>
        <source>it has %1 outputs, but the op gives %2</source>
        <translation>有 %1 个输出，但该算子给出 %2 个</translation>
    </message>
    <message>
        <source>the input “%1” is %2, but must be one of: %3</source>
        <translation>输入“%1”是 %2，但必须是以下之一：%3</translation>
    </message>
    <message>
        <source>the input “%1” is %2, but the attribute “%3” says %4</source>
        <translation>输入“%1”是 %2，但属性“%3”指定 %4</translation>
    </message>
    <message>
        <source>the inputs “%1” and “%2” must have one type, but are %3 and %4</source>
        <translation>输入“%1”和“%2”的类型必须相同，实际为 %3 和 %4</translation>
    </message>
    <message>
        <source>integers cannot be raised to a negative power</source>
        <translation>整数不能取负数次幂</translation>
    </message>
    <message>
        <source>the bias has %1 entries, but there are %2 channels</source>
        <translation>偏置有 %1 项，但通道有 %2 个</translation>
    </message>
    <message>
        <source>Divides x by y.</source>
        <translation>x 除以 y。</translation>
    </message>
    <message>
        <source>Divides x by y; integers round towards zero.</source>
        <translation>x 除以 y；整数向零取整。</translation>
    </message>
    <message>
        <source>Divides x by y and rounds towards zero.</source>
        <translation>x 除以 y 并向零取整。</translation>
    </message>
    <message>
        <source>Divides x by y and rounds down.</source>
        <translation>x 除以 y 并向下取整。</translation>
    </message>
    <message>
        <source>Divides x by y, but gives zero where y is zero.</source>
        <translation>x 除以 y，y 为零处结果为零。</translation>
    </message>
    <message>
        <source>Divides x by y, but gives zero where x is zero.</source>
        <translation>x 除以 y，x 为零处结果为零。</translation>
    </message>
    <message>
        <source>The remainder of x divided by y, with the sign of x.</source>
        <translation>x 除以 y 的余数，符号与 x 相同。</translation>
    </message>
    <message>
        <source>The remainder of x divided by y, with the sign of y.</source>
        <translation>x 除以 y 的余数，符号与 y 相同。</translation>
    </message>
    <message>
        <source>Adds numbers or joins strings.</source>
        <translation>将数字相加或将字符串拼接。</translation>
    </message>
    <message>
        <source>Adds x and y.</source>
        <translation>x 加 y。</translation>
    </message>
    <message>
        <source>Adds any number of tensors of one shape.</source>
        <translation>将任意多个形状相同的张量相加。</translation>
    </message>
    <message>
        <source>Adds one number to each channel.</source>
        <translation>给每个通道加上一个数。</translation>
    </message>
    <message>
        <source>Subtracts y from x.</source>
        <translation>x 减 y。</translation>
    </message>
    <message>
        <source>Multiplies x by y.</source>
        <translation>x 乘以 y。</translation>
    </message>
    <message>
        <source>Multiplies x by y, but gives zero where y is zero, whatever x is.</source>
        <translation>x 乘以 y，y 为零处无论 x 为何值，结果均为零。</translation>
    </message>
    <message>
        <source>Multiplies x by the logarithm of y, but gives zero where x is zero.</source>
        <translation>x 乘以 y 的对数，x 为零处结果为零。</translation>
    </message>
    <message>
        <source>Multiplies x by the logarithm of 1 + y, but gives zero where x is zero.</source>
        <translation>x 乘以 1 + y 的对数，x 为零处结果为零。</translation>
    </message>
    <message>
        <source>The cross products of vectors of three numbers.</source>
        <translation>三维向量的叉积。</translation>
    </message>
    <message>
        <source>Raises x to the power y.</source>
        <translation>x 的 y 次幂。</translation>
    </message>
    <message>
        <source>The square of the distance between x and y.</source>
        <translation>x 与 y 之差的平方。</translation>
    </message>
    <message>
        <source>The larger of x and y, or NaN if either is.</source>
        <translation>x 和 y 中的较大者；任一为 NaN 则为 NaN。</translation>
    </message>
    <message>
        <source>The smaller of x and y, or NaN if either is.</source>
        <translation>x 和 y 中的较小者；任一为 NaN 则为 NaN。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), between -π and π.</source>
        <translation>点 (x, y) 的辐角，介于 -π 和 π 之间。</translation>
    </message>
    <message>
        <source>its first input names no array that is open</source>
        <translation>其第一个输入未指向已打开的数组</translation>
    </message>
    <message>
        <source>item %1 was cleared when it was first read</source>
        <translation>第 %1 项在首次读取时已被清除</translation>
    </message>
    <message>
        <source>item %1 has been written or read already</source>
        <translation>第 %1 项已被写入或读取过</translation>
    </message>
    <message>
        <source>there are %1 rows, but %2 indices</source>
        <translation>有 %1 行，却有 %2 个索引</translation>
    </message>
    <message>
        <source>the list must have %1 items, but has %2</source>
        <translation>列表必须有 %1 项，实际有 %2 项</translation>
    </message>
    <message>
        <source>An array of tensors, each of which is written once.</source>
        <translation>张量数组，每项只写入一次。</translation>
    </message>
    <message>
        <source>Writes one item of an array.</source>
        <translation>写入数组的一项。</translation>
    </message>
    <message>
        <source>Writes a tensor&apos;s rows to an array, at these indices.</source>
        <translation>将张量的各行写入数组的指定索引处。</translation>
    </message>
    <message>
        <source>Writes the parts of a tensor&apos;s first axis to an array.</source>
        <translation>将张量沿第一个轴切分后写入数组。</translation>
    </message>
    <message>
        <source>One item of an array.</source>
        <translation>数组的一项。</translation>
    </message>
    <message>
        <source>The items at these indices, along a new first axis.</source>
        <translation>指定索引处的各项，沿新的第一个轴堆叠。</translation>
    </message>
    <message>
        <source>An array&apos;s items joined along their first axis, and the length of each.</source>
        <translation>数组各项沿第一个轴拼接的结果，以及各项的长度。</translation>
    </message>
    <message>
        <source>The number of an array&apos;s items.</source>
        <translation>数组的项数。</translation>
    </message>
    <message>
        <source>Frees an array.</source>
        <translation>释放数组。</translation>
    </message>
    <message>
        <source>the condition must be a scalar, but is %1</source>
        <translation>条件必须是标量，实际为 %1</translation>
    </message>
    <message>
        <source>assertion failed: %1</source>
        <translation>断言失败：%1</translation>
    </message>
    <message>
        <source>Stops the run and shows its data if the condition is false.</source>
        <translation>条件为假时停止运行并显示其数据。</translation>
    </message>
    <message>
        <source>Does nothing; it gathers control edges, so that others can wait for them all.</source>
        <translation>不做任何事；汇集控制边，以便其他节点一并等待。</translation>
    </message>
    <message>
        <source>The magnitudes of the frequencies in each window of a sound.</source>
        <translation>音频每个窗口中各频率的幅值。</translation>
    </message>
    <message>
        <source>The mel-frequency cepstral coefficients of a spectrogram.</source>
        <translation>频谱图的梅尔频率倒谱系数。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2</source>
        <translation>%1 无法转换为 %2</translation>
    </message>
    <message>
        <source>the last axis must have size %1, but the input is %2</source>
        <translation>最后一个轴的大小必须为 %1，但输入是 %2</translation>
    </message>
    <message>
        <source>ONNX cannot compute with complex numbers</source>
        <translation>ONNX 无法进行复数运算</translation>
    </message>
    <message>
        <source>ONNX cannot read the bits of %1 as %2</source>
        <translation>ONNX 无法将 %1 按位解释为 %2</translation>
    </message>
    <message>
        <source>The bits that both have.</source>
        <translation>按位与。</translation>
    </message>
    <message>
        <source>The bits that either has.</source>
        <translation>按位或。</translation>
    </message>
    <message>
        <source>The bits that just one has.</source>
        <translation>按位异或。</translation>
    </message>
    <message>
        <source>Flips every bit.</source>
        <translation>按位取反。</translation>
    </message>
    <message>
        <source>Shifts the bits of x to the left by y.</source>
        <translation>将 x 左移 y 位。</translation>
    </message>
    <message>
        <source>Shifts the bits of x to the right by y, keeping the sign.</source>
        <translation>将 x 右移 y 位，保留符号。</translation>
    </message>
    <message>
        <source>How many bits are set.</source>
        <translation>值为 1 的位数。</translation>
    </message>
    <message>
        <source>Reads the same bytes as another type; a last axis makes up for a difference in width.</source>
        <translation>将相同的字节解释为另一类型；位宽之差由最后一个轴补足。</translation>
    </message>
    <message>
        <source>the input “%1” must hold pairs, but is %2</source>
        <translation>输入“%1”必须由数对组成，实际为 %2</translation>
    </message>
    <message>
        <source>the sizes of a block must be positive</source>
        <translation>块的大小必须为正</translation>
    </message>
    <message>
        <source>the size %1 is not a multiple of the block&apos;s %2</source>
        <translation>大小 %1 不是块大小 %2 的倍数</translation>
    </message>
    <message>
        <source>the crops are larger than the result</source>
        <translation>裁剪量大于结果</translation>
    </message>
    <message>
        <source>block_size must be at least 2, but is %1</source>
        <translation>block_size 必须至少为 2，实际为 %1</translation>
    </message>
    <message>
        <source>Pads the spatial axes, cuts them into blocks, and makes a batch item of each place in a block.</source>
        <translation>填充空间轴并切分成块，块内每个位置成为批次中的一项。</translation>
    </message>
    <message>
        <source>Interleaves batch items as blocks of the spatial axes and crops them: the reverse of SpaceToBatchND.</source>
        <translation>将批次各项交错排成空间轴上的块并裁剪：SpaceToBatchND 的逆运算。</translation>
    </message>
    <message>
        <source>SpaceToBatchND with square blocks.</source>
        <translation>使用正方形块的 SpaceToBatchND。</translation>
    </message>
    <message>
        <source>BatchToSpaceND with square blocks.</source>
        <translation>使用正方形块的 BatchToSpaceND。</translation>
    </message>
    <message>
        <source>Moves square blocks of pixels into the channels.</source>
        <translation>将正方形像素块移入通道。</translation>
    </message>
    <message>
        <source>Spreads the channels over square blocks of pixels.</source>
        <translation>将通道展开为正方形像素块。</translation>
    </message>
    <message>
        <source>the images must have three channels, but are %1</source>
        <translation>图像必须有三个通道，实际为 %1</translation>
    </message>
    <message>
        <source>Turns red, green and blue into hue, saturation and value.</source>
        <translation>将红、绿、蓝转为色相、饱和度和明度。</translation>
    </message>
    <message>
        <source>Turns hue, saturation and value into red, green and blue.</source>
        <translation>将色相、饱和度和明度转为红、绿、蓝。</translation>
    </message>
    <message>
        <source>Turns the hue of RGB images by a fraction of the colour circle.</source>
        <translation>将 RGB 图像的色相沿色环旋转一定比例。</translation>
    </message>
    <message>
        <source>Multiplies the saturation of RGB images.</source>
        <translation>按倍数调整 RGB 图像的饱和度。</translation>
    </message>
    <message>
        <source>Multiplies the distance of each pixel from its channel&apos;s mean.</source>
        <translation>按倍数调整每个像素与其通道均值之差。</translation>
    </message>
    <message>
        <source>Complex numbers from their real and imaginary parts.</source>
        <translation>由实部和虚部构成复数。</translation>
    </message>
    <message>
        <source>The real part.</source>
        <translation>实部。</translation>
    </message>
    <message>
        <source>The imaginary part.</source>
        <translation>虚部。</translation>
    </message>
    <message>
        <source>The complex conjugate.</source>
        <translation>共轭复数。</translation>
    </message>
    <message>
        <source>The magnitude of a complex number.</source>
        <translation>复数的模。</translation>
    </message>
    <message>
        <source>The phase of a complex number, between -π and π.</source>
        <translation>复数的辐角，介于 -π 和 π 之间。</translation>
    </message>
    <message>
        <source>Brings a value into a loop, for its first iteration or for all.</source>
        <translation>将值传入循环，供首次迭代或所有迭代使用。</translation>
    </message>
    <message>
        <source>Brings a value out of a loop when that ends.</source>
        <translation>循环结束时将值传出。</translation>
    </message>
    <message>
        <source>Hands a value on to the next iteration of its loop.</source>
        <translation>将值传给所在循环的下一次迭代。</translation>
    </message>
    <message>
        <source>Marks the condition under which a loop goes on.</source>
        <translation>标记循环继续的条件。</translation>
    </message>
    <message>
        <source>Runs after what it waits for, even if that is on a branch that was not taken.</source>
        <translation>在所等待的节点之后运行，即使它们位于未执行的分支上。</translation>
    </message>
    <message>
        <source>it has no branches</source>
        <translation>没有分支</translation>
    </message>
    <message>
        <source>An optional that holds these values.</source>
        <translation>包含这些值的可选值。</translation>
    </message>
    <message>
        <source>An empty optional.</source>
        <translation>空的可选值。</translation>
    </message>
    <message>
        <source>Whether an optional holds anything.</source>
        <translation>可选值是否有内容。</translation>
    </message>
    <message>
        <source>The values that an optional holds.</source>
        <translation>可选值所含的值。</translation>
    </message>
    <message>
        <source>its condition is %1, and only a real number is converted</source>
        <translation>其条件是 %1，而只有实数才能转换</translation>
    </message>
    <message>
        <source>Stands for a result that only another branch computes.</source>
        <translation>为仅由另一分支计算的结果占位。</translation>
    </message>
    <message>
        <source>Whether a scalar is other than zero, or another tensor has any elements.</source>
        <translation>标量是否非零，或其他张量是否含有元素。</translation>
    </message>
    <message>
        <source>Sends its data to the output that the condition picks; what follows the other does not run.</source>
        <translation>将数据送往条件选中的输出；另一输出之后的节点不运行。</translation>
    </message>
    <message>
        <source>Hands on the input whose branch ran, and that input&apos;s position.</source>
        <translation>传递已执行分支的输入及该输入的位置。</translation>
    </message>
    <message>
        <source>Calls one of two functions, as the condition says.</source>
        <translation>根据条件调用两个函数之一。</translation>
    </message>
    <message>
        <source>Calls the function that the index picks, or the last if it picks none.</source>
        <translation>调用索引选中的函数；未选中任何函数时调用最后一个。</translation>
    </message>
    <message>
        <source>Calls a function of the model.</source>
        <translation>调用模型中的函数。</translation>
    </message>
    <message>
        <source>Applies one function to its own results for as long as another says so.</source>
        <translation>只要条件函数成立，就将另一函数反复作用于其自身的结果。</translation>
    </message>
    <message>
        <source>the input “%1” must not be negative, but holds %2</source>
        <translation>输入“%1”不能为负，但含有 %2</translation>
    </message>
    <message>
        <source>ONNX has no soft non-maximum suppression</source>
        <translation>ONNX 没有软非极大值抑制</translation>
    </message>
    <message>
        <source>The indices of the best boxes, without those that overlap a better one too much.</source>
        <translation>最佳框的索引，不含与更优框重叠过多的框。</translation>
    </message>
    <message>
        <source>Suppresses overlapping boxes within each class, and keeps the best of each image.</source>
        <translation>在每个类别内抑制重叠的框，并保留每张图像的最佳框。</translation>
    </message>
    <message>
        <source>the input “k” must be a diagonal, or a lower and an upper one, but is %1</source>
        <translation>输入“k”必须是一条对角线，或一下一上两条，实际为 %1</translation>
    </message>
    <message>
        <source>the diagonals from %1 to %2 do not all lie within the matrix</source>
        <translation>从 %1 到 %2 的对角线不全在矩阵内</translation>
    </message>
    <message>
        <source>a matrix has no %1 diagonals on a side of size %2</source>
        <translation>矩阵在大小为 %2 的一侧没有 %1 条对角线</translation>
    </message>
    <message>
        <source>the input must have a positive, even rank, but is %1</source>
        <translation>输入的秩必须是正偶数，但输入是 %1</translation>
    </message>
    <message>
        <source>Matrices with the given diagonals.</source>
        <translation>具有给定对角线的矩阵。</translation>
    </message>
    <message>
        <source>Diagonals of matrices.</source>
        <translation>矩阵的对角线。</translation>
    </message>
    <message>
        <source>Replaces diagonals of matrices.</source>
        <translation>替换矩阵的对角线。</translation>
    </message>
    <message>
        <source>Sets all but a band of diagonals to zero; a negative count keeps a whole triangle.</source>
        <translation>将对角带以外的元素置零；条数为负则保留整个三角。</translation>
    </message>
    <message>
        <source>A tensor of twice the rank, with the input on its diagonal.</source>
        <translation>秩加倍的张量，对角线上为输入。</translation>
    </message>
    <message>
        <source>The diagonal of a tensor of even rank: the reverse of Diag.</source>
        <translation>偶数秩张量的对角线：Diag 的逆运算。</translation>
    </message>
    <message>
        <source>the equation “%1” has no “-&gt;”</source>
        <translation>方程“%1”中没有“-&gt;”</translation>
    </message>
    <message>
        <source>Sums products of elements as an equation of axis labels says.</source>
        <translation>按轴标签方程对元素的乘积求和。</translation>
    </message>
    <message>
        <source>an input is no serialised tf.Example</source>
        <translation>某个输入不是序列化的 tf.Example</translation>
    </message>
    <message>
        <source>its attributes do not agree on the number of features</source>
        <translation>其各属性的特征数不一致</translation>
    </message>
    <message>
        <source>the records must be a scalar or a vector, but are %1</source>
        <translation>记录必须是标量或向量，实际为 %1</translation>
    </message>
    <message>
        <source>the feature “%1” must be %2, but is %3</source>
        <translation>特征“%1”必须是 %2，实际为 %3</translation>
    </message>
    <message>
        <source>the feature “%1” must have the shape %2, but has %3 values</source>
        <translation>特征“%1”的形状必须为 %2，但它有 %3 个值</translation>
    </message>
    <message>
        <source>Reads the named features of serialised tf.Example records.</source>
        <translation>从序列化的 tf.Example 记录中读取指定特征。</translation>
    </message>
    <message>
        <source>the transform needs %1 elements, but the axis has %2</source>
        <translation>变换需要 %1 个元素，但该轴有 %2 个</translation>
    </message>
    <message>
        <source>The %1-D Fourier transform of complex numbers.</source>
        <translation>复数的 %1 维傅里叶变换。</translation>
    </message>
    <message>
        <source>The inverse %1-D Fourier transform of complex numbers.</source>
        <translation>复数的 %1 维傅里叶逆变换。</translation>
    </message>
    <message>
        <source>The %1-D Fourier transform of real numbers, without the negative frequencies.</source>
        <translation>实数的 %1 维傅里叶变换，不含负频率。</translation>
    </message>
    <message>
        <source>The real numbers whose %1-D Fourier transform has the given first half.</source>
        <translation>由 %1 维傅里叶变换的前一半还原出的实数。</translation>
    </message>
    <message>
        <source>the fused ops take %1 operands, but there are %2</source>
        <translation>融合的算子接受 %1 个操作数，实际有 %2 个</translation>
    </message>
    <message>
        <source>%1, followed by the ops that its attribute fused_ops lists.</source>
        <translation>%1 后接其属性 fused_ops 列出的算子。</translation>
    </message>
    <message>
        <source>MirrorPad, followed by Conv2D.</source>
        <translation>MirrorPad 后接 Conv2D。</translation>
    </message>
    <message>
        <source>ResizeBilinear, followed by MirrorPad and Conv2D.</source>
        <translation>ResizeBilinear 后接 MirrorPad 和 Conv2D。</translation>
    </message>
    <message>
        <source>FusedBatchNorm, followed by an optional addition and activation.</source>
        <translation>FusedBatchNorm 后接可选的加法和激活函数。</translation>
    </message>
    <message>
        <source>the entries of a sparse input must lie within it, in the order of their rows</source>
        <translation>稀疏输入的各项必须在其范围内，并按行排序</translation>
    </message>
    <message>
        <source>a row has %1 combinations of features, which is too many</source>
        <translation>某一行有 %1 种特征组合，数量过多</translation>
    </message>
    <message>
        <source>The bucket of each string, by %1.</source>
        <translation>用 %1 算出每个字符串所属的桶。</translation>
    </message>
    <message>
        <source>Every combination of one feature from each input, joined or hashed, for each row.</source>
        <translation>对每一行，从各输入各取一个特征的所有组合，经拼接或哈希。</translation>
    </message>
    <message>
        <source>the input “%1” must hold a positive height and width</source>
        <translation>输入“%1”必须包含正的高度和宽度</translation>
    </message>
    <message>
        <source>the input “%1” holds %2, which is not in [0, %3)</source>
        <translation>输入“%1”含有 %2，不在 [0, %3) 内</translation>
    </message>
    <message>
        <source>the input “%1” must have the shape %2, but is %3</source>
        <translation>输入“%1”的形状必须为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>axis %1 has size %2, but the attribute “num” says %3</source>
        <translation>轴 %1 的大小为 %2，但属性“num”指定 %3</translation>
    </message>
    <message>
        <source>an axis of size %1 does not split into %2 equal parts</source>
        <translation>大小为 %1 的轴无法等分为 %2 份</translation>
    </message>
    <message>
        <source>only one of the sizes may be -1</source>
        <translation>只能有一个大小为 -1</translation>
    </message>
    <message>
        <source>Joins tensors along the axis that its first input gives.</source>
        <translation>沿第一个输入指定的轴拼接张量。</translation>
    </message>
    <message>
        <source>Joins tensors along the axis that its last input gives.</source>
        <translation>沿最后一个输入指定的轴拼接张量。</translation>
    </message>
    <message>
        <source>Stacks tensors of one shape along a new axis.</source>
        <translation>沿新轴堆叠形状相同的张量。</translation>
    </message>
    <message>
        <source>Takes a tensor apart along an axis, which the parts no longer have.</source>
        <translation>沿某个轴拆开张量，各部分不再有该轴。</translation>
    </message>
    <message>
        <source>Cuts a tensor into equal parts along an axis.</source>
        <translation>沿某个轴等分张量。</translation>
    </message>
    <message>
        <source>Cuts a tensor into parts of the given sizes, where -1 is whatever is left.</source>
        <translation>按给定大小切分张量，-1 表示剩余部分。</translation>
    </message>
    <message>
        <source>Surrounds a tensor with zeros.</source>
        <translation>在张量四周填充零。</translation>
    </message>
    <message>
        <source>Surrounds a tensor with a given value.</source>
        <translation>在张量四周填充给定值。</translation>
    </message>
    <message>
        <source>The product of two matrices, either of which may be transposed first.</source>
        <translation>两个矩阵的乘积，任一矩阵均可先转置。</translation>
    </message>
    <message>
        <source>The products of two stacks of matrices.</source>
        <translation>两批矩阵的乘积。</translation>
    </message>
    <message>
        <source>Normalises each channel by a mean and variance, the batch&apos;s own in training, then scales and shifts it.</source>
        <translation>用均值和方差（训练时取自当前批次）归一化每个通道，再缩放和平移。</translation>
    </message>
    <message>
        <source>“%1” must be %2 positive numbers, but is %3</source>
        <translation>“%1”必须是 %2 个正数，实际为 %3</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported: it must be 1 for the batch and the channels</source>
        <translation>不支持 %1 = %2：批次和通道上必须为 1</translation>
    </message>
    <message>
        <source>“explicit_paddings” must be %1 numbers, none negative, but is %2</source>
        <translation>“explicit_paddings”必须是 %1 个非负数，实际为 %2</translation>
    </message>
    <message>
        <source>the input has %1 channels, which is no multiple of the filter&apos;s %2</source>
        <translation>输入有 %1 个通道，不是卷积核通道数 %2 的倍数</translation>
    </message>
    <message>
        <source>expected square matrices, but got %1</source>
        <translation>应为方阵，实际为 %1</translation>
    </message>
    <message>
        <source>expected matrices, but got %1</source>
        <translation>应为矩阵，实际为 %1</translation>
    </message>
    <message>
        <source>a matrix is not invertible</source>
        <translation>某个矩阵不可逆</translation>
    </message>
    <message>
        <source>an empty matrix cannot be factorised</source>
        <translation>空矩阵无法分解</translation>
    </message>
    <message>
        <source>the eigenvalues of a matrix could not be found</source>
        <translation>未能求出某个矩阵的特征值</translation>
    </message>
    <message>
        <source>The determinant of each matrix.</source>
        <translation>每个矩阵的行列式。</translation>
    </message>
    <message>
        <source>The sign of each determinant, and the logarithm of its magnitude.</source>
        <translation>每个行列式的符号及其绝对值的对数。</translation>
    </message>
    <message>
        <source>The inverse of each matrix.</source>
        <translation>每个矩阵的逆。</translation>
    </message>
    <message>
        <source>Solves systems of linear equations.</source>
        <translation>求解线性方程组。</translation>
    </message>
    <message>
        <source>Solves systems of linear equations with triangular matrices.</source>
        <translation>求解系数为三角矩阵的线性方程组。</translation>
    </message>
    <message>
        <source>The lower triangular root of each positive definite matrix.</source>
        <translation>每个正定矩阵的下三角因子。</translation>
    </message>
    <message>
        <source>Each matrix as the product of an orthogonal and an upper triangular one.</source>
        <translation>将每个矩阵分解为正交矩阵与上三角矩阵之积。</translation>
    </message>
    <message>
        <source>The singular values and vectors of each matrix; the vectors&apos; signs may differ from TensorFlow&apos;s.</source>
        <translation>每个矩阵的奇异值和奇异向量；向量的符号可能与 TensorFlow 不同。</translation>
    </message>
    <message>
        <source>The eigenvalues and vectors of each symmetric matrix; the vectors&apos; signs may differ from TensorFlow&apos;s.</source>
        <translation>每个对称矩阵的特征值和特征向量；向量的符号可能与 TensorFlow 不同。</translation>
    </message>
    <message>
        <source>a scalar has no rows</source>
        <translation>标量没有行</translation>
    </message>
    <message>
        <source>%1 is not the shape of an item</source>
        <translation>%1 不是列表项的形状</translation>
    </message>
    <message>
        <source>an item cannot have both the shape %1 and %2</source>
        <translation>列表项的形状不能既是 %1 又是 %2</translation>
    </message>
    <message>
        <source>a list cannot have %1 items</source>
        <translation>列表不能有 %1 项</translation>
    </message>
    <message>
        <source>a list of %1 items is past the limit of %2</source>
        <translation>含 %1 项的列表超出了上限 %2</translation>
    </message>
    <message>
        <source>the index %1 lies outside a list of %2 items</source>
        <translation>索引 %1 超出了含 %2 项的列表</translation>
    </message>
    <message>
        <source>expected a list, but got: %1</source>
        <translation>应为列表，实际为：%1</translation>
    </message>
    <message>
        <source>the list holds %1, not %2</source>
        <translation>列表存放的是 %1，而非 %2</translation>
    </message>
    <message>
        <source>a list that is an item of another is read before it is set</source>
        <translation>嵌套在另一列表中的列表在设置之前被读取</translation>
    </message>
    <message>
        <source>no item is set from which the shape of the result could be told</source>
        <translation>没有已设置的项可用来确定结果的形状</translation>
    </message>
    <message>
        <source>the list is full, with %1 items</source>
        <translation>列表已满，共 %1 项</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>列表为空</translation>
    </message>
    <message>
        <source>there are %1 rows, but the indices are %2</source>
        <translation>有 %1 行，但索引是 %2</translation>
    </message>
    <message>
        <source>A list without items.</source>
        <translation>空列表。</translation>
    </message>
    <message>
        <source>A list of items that are not set yet.</source>
        <translation>各项尚未设置的列表。</translation>
    </message>
    <message>
        <source>The list of a tensor&apos;s rows.</source>
        <translation>由张量各行组成的列表。</translation>
    </message>
    <message>
        <source>The list of the parts of a tensor&apos;s first axis.</source>
        <translation>将张量沿第一个轴切分所得的列表。</translation>
    </message>
    <message>
        <source>A list with a tensor&apos;s rows at these indices.</source>
        <translation>新列表，指定索引处为张量的各行。</translation>
    </message>
    <message>
        <source>The list with one item replaced.</source>
        <translation>替换一项后的列表。</translation>
    </message>
    <message>
        <source>The list with one more item.</source>
        <translation>追加一项后的列表。</translation>
    </message>
    <message>
        <source>The list without its last item, and that item.</source>
        <translation>去掉最后一项的列表，以及该项。</translation>
    </message>
    <message>
        <source>The list with a tensor&apos;s rows at these indices.</source>
        <translation>在指定索引处放入张量各行后的列表。</translation>
    </message>
    <message>
        <source>The list cut short, or with more items that are not set.</source>
        <translation>截短或用未设置的项加长后的列表。</translation>
    </message>
    <message>
        <source>One list after another.</source>
        <translation>首尾相接的两个列表。</translation>
    </message>
    <message>
        <source>One item of a list.</source>
        <translation>列表的一项。</translation>
    </message>
    <message>
        <source>A list&apos;s items along a new first axis.</source>
        <translation>列表各项沿新的第一个轴堆叠。</translation>
    </message>
    <message>
        <source>A list&apos;s items joined along their first axis, and the length of each.</source>
        <translation>列表各项沿第一个轴拼接的结果，以及各项的长度。</translation>
    </message>
    <message>
        <source>The number of a list&apos;s items.</source>
        <translation>列表的项数。</translation>
    </message>
    <message>
        <source>The shape that a list&apos;s items were declared to have.</source>
        <translation>列表项声明的形状。</translation>
    </message>
    <message>
        <source>the condition has %1 entries, but there are %2 rows</source>
        <translation>条件有 %1 项，但有 %2 行</translation>
    </message>
    <message>
        <source>Whether x equals y.</source>
        <translation>x 是否等于 y。</translation>
    </message>
    <message>
        <source>Whether x differs from y.</source>
        <translation>x 是否不等于 y。</translation>
    </message>
    <message>
        <source>Whether x is less than y.</source>
        <translation>x 是否小于 y。</translation>
    </message>
    <message>
        <source>Whether x is at most y.</source>
        <translation>x 是否小于等于 y。</translation>
    </message>
    <message>
        <source>Whether x is greater than y.</source>
        <translation>x 是否大于 y。</translation>
    </message>
    <message>
        <source>Whether x is at least y.</source>
        <translation>x 是否大于等于 y。</translation>
    </message>
    <message>
        <source>Whether x and y differ by less than a tolerance.</source>
        <translation>x 与 y 之差是否小于容差。</translation>
    </message>
    <message>
        <source>Whether both x and y are true.</source>
        <translation>x 和 y 是否都为真。</translation>
    </message>
    <message>
        <source>Whether x or y is true.</source>
        <translation>x 或 y 是否为真。</translation>
    </message>
    <message>
        <source>Whether x is false.</source>
        <translation>x 是否为假。</translation>
    </message>
    <message>
        <source>Takes from t where the condition holds and from e elsewhere; a vector chooses whole rows.</source>
        <translation>条件成立处取 t，否则取 e；条件为向量时按整行选择。</translation>
    </message>
    <message>
        <source>Takes from t where the condition holds and from e elsewhere, broadcasting all three.</source>
        <translation>条件成立处取 t，否则取 e，三者均参与广播。</translation>
    </message>
    <message>
        <source>Divides each element by a power of the sum of squares over neighbouring channels.</source>
        <translation>将每个元素除以相邻通道平方和的幂。</translation>
    </message>
    <message>
        <source>Normalises each channel by a given mean and variance: the oldest form of batch normalisation.</source>
        <translation>用给定的均值和方差归一化每个通道：最早形式的批归一化。</translation>
    </message>
    <message>
        <source>Half the sum of the squares of all elements.</source>
        <translation>所有元素平方和的一半。</translation>
    </message>
    <message>
        <source>The cross entropy between each row&apos;s softmax and its labels, with the gradient.</source>
        <translation>每行的 softmax 与其标签的交叉熵，以及梯度。</translation>
    </message>
    <message>
        <source>The negative logarithm of the softmax of each row&apos;s label, with the gradient.</source>
        <translation>每行标签处 softmax 的负对数，以及梯度。</translation>
    </message>
    <message>
        <source>“%1” is no %2</source>
        <translation>“%1”不是 %2</translation>
    </message>
    <message>
        <source>the strings must have one length, which is a multiple of %1</source>
        <translation>字符串的长度必须相同，且为 %1 的倍数</translation>
    </message>
    <message>
        <source>the template has %1 placeholders for %2 inputs</source>
        <translation>模板有 %1 个占位符，但输入有 %2 个</translation>
    </message>
    <message>
        <source>Writes each number as text.</source>
        <translation>将每个数写成文本。</translation>
    </message>
    <message>
        <source>Reads each string as a number.</source>
        <translation>将每个字符串解析为数字。</translation>
    </message>
    <message>
        <source>Reads the bytes of each string as a vector of numbers.</source>
        <translation>将每个字符串的字节解释为数值向量。</translation>
    </message>
    <message>
        <source>Writes tensors into the placeholders of a template.</source>
        <translation>将张量填入模板的占位符。</translation>
    </message>
    <message>
        <source>Prints a string in TensorFlow. opscope prints nothing; the input can be looked at.</source>
        <translation>在 TensorFlow 中打印字符串。opscope 不打印，但可以查看其输入。</translation>
    </message>
    <message>
        <source>Puts the contents of each window of an image into the channels.</source>
        <translation>将图像每个窗口的内容放入通道。</translation>
    </message>
    <message>
        <source>Puts the contents of each window of a volume into the channels.</source>
        <translation>将体数据每个窗口的内容放入通道。</translation>
    </message>
    <message>
        <source>The largest sum of a pixel and a filter&apos;s entry in each window: grey-scale dilation.</source>
        <translation>每个窗口中像素与滤波器对应项之和的最大值：灰度膨胀。</translation>
    </message>
    <message>
        <source>num_bits must be from 2 to 16, but is %1</source>
        <translation>num_bits 必须在 2 到 16 之间，实际为 %1</translation>
    </message>
    <message>
        <source>the range from %1 to %2 is empty</source>
        <translation>从 %1 到 %2 的范围为空</translation>
    </message>
    <message>
        <source>%1 bits are out of range</source>
        <translation>位数 %1 超出范围</translation>
    </message>
    <message>
        <source>Rounds to evenly spaced levels within a range, as quantising and back would.</source>
        <translation>舍入到范围内等间距的量化级，效果同量化再反量化。</translation>
    </message>
    <message>
        <source>Rounds to levels that lie evenly around zero, as quantising and back would.</source>
        <translation>舍入到关于零对称的量化级，效果同量化再反量化。</translation>
    </message>
    <message>
        <source>the steps of a range must not be zero</source>
        <translation>范围的步长不能为零</translation>
    </message>
    <message>
        <source>A range of numbers in each row of a ragged tensor.</source>
        <translation>每行为一个等差数列的不规则张量。</translation>
    </message>
    <message>
        <source>Picks rows of a ragged tensor by their indices.</source>
        <translation>按索引选取不规则张量的行。</translation>
    </message>
    <message>
        <source>A ragged tensor as a sparse one.</source>
        <translation>将不规则张量转为稀疏张量。</translation>
    </message>
    <message>
        <source>A ragged tensor as a dense one, padded with a default.</source>
        <translation>将不规则张量转为稠密张量，以默认值填充。</translation>
    </message>
    <message>
        <source>of the generators only Philox is supported, and not number %1</source>
        <translation>仅支持 Philox 生成器，不支持编号 %1</translation>
    </message>
    <message>
        <source>Philox needs a key of one number and a counter of two</source>
        <translation>Philox 需要含一个数的密钥和含两个数的计数器</translation>
    </message>
    <message>
        <source>there are no classes to draw from</source>
        <translation>没有可抽取的类别</translation>
    </message>
    <message>
        <source>%1 With a seed they are those of TensorFlow&apos;s first run; a converted model draws others.</source>
        <translation>%1给定种子时与 TensorFlow 首次运行的结果相同；转换后的模型则不同。</translation>
    </message>
    <message>
        <source>Random numbers from 0 up to 1.</source>
        <translation>0 到 1（不含）之间的随机数。</translation>
    </message>
    <message>
        <source>Normally distributed numbers.</source>
        <translation>正态分布的随机数。</translation>
    </message>
    <message>
        <source>Random integers in a range.</source>
        <translation>某范围内的随机整数。</translation>
    </message>
    <message>
        <source>Normally distributed numbers between -2 and 2.</source>
        <translation>-2 到 2 之间正态分布的随机数。</translation>
    </message>
    <message>
        <source>Classes drawn by each row&apos;s softmax.</source>
        <translation>按每行的 softmax 抽取的类别。</translation>
    </message>
    <message>
        <source>The rows in a random order.</source>
        <translation>随机打乱顺序的各行。</translation>
    </message>
    <message>
        <source>%1 They follow from the inputs, as in TensorFlow.</source>
        <translation>%1与 TensorFlow 一样，结果由输入决定。</translation>
    </message>
    <message>
        <source>Random integers over the whole type.</source>
        <translation>该类型整个取值范围内的随机整数。</translation>
    </message>
    <message>
        <source>The key and counter of a generator, scrambled from a seed.</source>
        <translation>由种子加扰得到的生成器密钥和计数器。</translation>
    </message>
    <message>
        <source>The number of the generator to use: Philox.</source>
        <translation>所用生成器的编号：Philox。</translation>
    </message>
    <message>
        <source>an axis of size %1 is too short to mirror %2 elements</source>
        <translation>大小为 %1 的轴过短，无法镜像 %2 个元素</translation>
    </message>
    <message>
        <source>Reverses the axes whose flag is set.</source>
        <translation>反转标志为真的轴。</translation>
    </message>
    <message>
        <source>Reverses the given axes.</source>
        <translation>反转给定的轴。</translation>
    </message>
    <message>
        <source>Reverses each sequence of a batch up to its own length.</source>
        <translation>按各自的长度反转批次中的每个序列。</translation>
    </message>
    <message>
        <source>Shifts along axes; what leaves at one end comes in at the other.</source>
        <translation>沿轴循环移位；从一端移出的元素从另一端移入。</translation>
    </message>
    <message>
        <source>Surrounds a tensor with its own mirror image.</source>
        <translation>在张量四周填充其镜像。</translation>
    </message>
    <message>
        <source>The permutation that undoes the given one.</source>
        <translation>给定排列的逆排列。</translation>
    </message>
    <message>
        <source>Renumbers axes from one data format to another.</source>
        <translation>将轴编号从一种数据格式换算到另一种。</translation>
    </message>
    <message>
        <source>Reorders a list with an entry for each axis from one data format to another.</source>
        <translation>将每轴一项的列表从一种数据格式重排为另一种。</translation>
    </message>
    <message>
        <source>ONNX&apos;s LSTM neither clips nor gives cell states, and unrolling needs the number of steps</source>
        <translation>ONNX 的 LSTM 既不裁剪也不输出细胞状态，而展开需要知道步数</translation>
    </message>
    <message>
        <source>One step of an LSTM, with all its gates.</source>
        <translation>LSTM 的一步，含所有门。</translation>
    </message>
    <message>
        <source>All steps of an LSTM, with all its gates.</source>
        <translation>LSTM 的所有步，含所有门。</translation>
    </message>
    <message>
        <source>One step of a GRU, with all its gates.</source>
        <translation>GRU 的一步，含所有门。</translation>
    </message>
    <message>
        <source>axis %1 is empty, so it has no largest or smallest element</source>
        <translation>轴 %1 为空，因此没有最大或最小元素</translation>
    </message>
    <message>
        <source>The sum over the given axes.</source>
        <translation>沿给定轴求和。</translation>
    </message>
    <message>
        <source>The product over the given axes.</source>
        <translation>沿给定轴求积。</translation>
    </message>
    <message>
        <source>The mean over the given axes; that of integers rounds towards zero.</source>
        <translation>沿给定轴求均值；整数的均值向零取整。</translation>
    </message>
    <message>
        <source>The largest element over the given axes.</source>
        <translation>给定轴上的最大元素。</translation>
    </message>
    <message>
        <source>The smallest element over the given axes.</source>
        <translation>给定轴上的最小元素。</translation>
    </message>
    <message>
        <source>Whether any element over the given axes is true.</source>
        <translation>给定轴上是否有元素为真。</translation>
    </message>
    <message>
        <source>Whether all elements over the given axes are true.</source>
        <translation>给定轴上是否所有元素都为真。</translation>
    </message>
    <message>
        <source>The root of the sum of squares over the given axes.</source>
        <translation>给定轴上平方和的平方根。</translation>
    </message>
    <message>
        <source>The running sum along an axis.</source>
        <translation>沿某个轴的累加和。</translation>
    </message>
    <message>
        <source>The running product along an axis.</source>
        <translation>沿某个轴的累乘积。</translation>
    </message>
    <message>
        <source>The logarithm of the running sum of exp(x) along an axis.</source>
        <translation>沿某个轴 exp(x) 累加和的对数。</translation>
    </message>
    <message>
        <source>The position of the largest element along an axis.</source>
        <translation>某个轴上最大元素的位置。</translation>
    </message>
    <message>
        <source>The position of the smallest element along an axis.</source>
        <translation>某个轴上最小元素的位置。</translation>
    </message>
    <message>
        <source>an empty image cannot be resized</source>
        <translation>空图像无法缩放</translation>
    </message>
    <message>
        <source>the attributes “align_corners” and “half_pixel_centers” exclude each other</source>
        <translation>属性“align_corners”和“half_pixel_centers”互斥</translation>
    </message>
    <message>
        <source>Resizes images by linear interpolation.</source>
        <translation>用线性插值缩放图像。</translation>
    </message>
    <message>
        <source>Resizes images by taking the nearest pixel.</source>
        <translation>用最近邻像素缩放图像。</translation>
    </message>
    <message>
        <source>Resizes images by cubic interpolation.</source>
        <translation>用三次插值缩放图像。</translation>
    </message>
    <message>
        <source>Resizes images by averaging the area that each new pixel covers.</source>
        <translation>对每个新像素覆盖的区域取平均来缩放图像。</translation>
    </message>
    <message>
        <source>Scales and shifts images with a chosen filter, which it can widen against aliasing.</source>
        <translation>用所选滤波器缩放和平移图像，可加宽滤波器以抗锯齿。</translation>
    </message>
    <message>
        <source>Cuts boxes out of images, and resizes them all to one size.</source>
        <translation>从图像中裁出各框，并缩放到同一大小。</translation>
    </message>
    <message>
        <source>Rotates, shears or otherwise projects images, each by a matrix of eight numbers.</source>
        <translation>对图像做旋转、错切或其他投影变换，每张图像用一个含八个数的矩阵。</translation>
    </message>
    <message>
        <source>Picks the slices whose coordinates are the rows of the indices.</source>
        <translation>以索引的各行为坐标选取切片。</translation>
    </message>
    <message>
        <source>Adds slices into zeros, at the given coordinates.</source>
        <translation>将切片累加到全零张量的给定坐标处。</translation>
    </message>
    <message>
        <source>Replaces the slices at the given coordinates.</source>
        <translation>替换给定坐标处的切片。</translation>
    </message>
    <message>
        <source>Adds to the slices at the given coordinates.</source>
        <translation>对给定坐标处的切片做加法。</translation>
    </message>
    <message>
        <source>Subtracts from the slices at the given coordinates.</source>
        <translation>对给定坐标处的切片做减法。</translation>
    </message>
    <message>
        <source>Raises the slices at the given coordinates to at least the updates.</source>
        <translation>给定坐标处的切片与更新值取较大者。</translation>
    </message>
    <message>
        <source>Lowers the slices at the given coordinates to at most the updates.</source>
        <translation>给定坐标处的切片与更新值取较小者。</translation>
    </message>
    <message>
        <source>Replaces the part that a Python subscript names.</source>
        <translation>替换 Python 下标所指的部分。</translation>
    </message>
    <message>
        <source>Deals slices out to the outputs, each to the one that its number names.</source>
        <translation>按编号将各切片分发到对应的输出。</translation>
    </message>
    <message>
        <source>Puts the slices of several tensors at the given rows of one.</source>
        <translation>将多个张量的切片放到同一张量的给定行。</translation>
    </message>
    <message>
        <source>Turns row-major offsets into coordinates.</source>
        <translation>将行优先的偏移量转为坐标。</translation>
    </message>
    <message>
        <source>expected one axis, but got %1</source>
        <translation>应为一个轴，实际为 %1</translation>
    </message>
    <message>
        <source>the boundaries must be in ascending order</source>
        <translation>边界必须按升序排列</translation>
    </message>
    <message>
        <source>The k largest elements along the last axis, and their positions.</source>
        <translation>最后一个轴上最大的 k 个元素及其位置。</translation>
    </message>
    <message>
        <source>Whether each row&apos;s target is among its k best classes.</source>
        <translation>每行的目标是否在其前 k 个类别中。</translation>
    </message>
    <message>
        <source>The element of a given rank along the last axis.</source>
        <translation>最后一个轴上排在给定名次的元素。</translation>
    </message>
    <message>
        <source>The distinct elements in the order of their first appearance, and where each element went.</source>
        <translation>按首次出现顺序排列的不重复元素，以及每个元素在其中的位置。</translation>
    </message>
    <message>
        <source>The coordinates of the elements that are true or not zero.</source>
        <translation>为真或非零的元素的坐标。</translation>
    </message>
    <message>
        <source>The elements of x that y does not hold, and their positions.</source>
        <translation>在 x 中而不在 y 中的元素及其位置。</translation>
    </message>
    <message>
        <source>For each index, a vector that is set at that position alone.</source>
        <translation>为每个索引生成仅在该位置置位的向量。</translation>
    </message>
    <message>
        <source>How many of the boundaries each element has reached.</source>
        <translation>每个元素达到了多少个边界。</translation>
    </message>
    <message>
        <source>For each value, how many elements of a sorted row are smaller.</source>
        <translation>对每个值，有序行中小于它的元素个数。</translation>
    </message>
    <message>
        <source>For each value, how many elements of a sorted row are not larger.</source>
        <translation>对每个值，有序行中不大于它的元素个数。</translation>
    </message>
    <message>
        <source>the segment ids must be in ascending order</source>
        <translation>分段 ID 必须按升序排列</translation>
    </message>
    <message>
        <source>the segment id %1 is out of range for %2 segments</source>
        <translation>分段 ID %1 超出了 %2 个分段的范围</translation>
    </message>
    <message>
        <source>The sum of the rows of each segment.</source>
        <translation>每个分段各行的和。</translation>
    </message>
    <message>
        <source>The mean of the rows of each segment.</source>
        <translation>每个分段各行的均值。</translation>
    </message>
    <message>
        <source>The product of the rows of each segment.</source>
        <translation>每个分段各行的积。</translation>
    </message>
    <message>
        <source>The largest elements among the rows of each segment.</source>
        <translation>每个分段各行中的最大元素。</translation>
    </message>
    <message>
        <source>The smallest elements among the rows of each segment.</source>
        <translation>每个分段各行中的最小元素。</translation>
    </message>
    <message>
        <source>The sum of the rows of each segment, over the root of their number.</source>
        <translation>每个分段各行的和除以行数的平方根。</translation>
    </message>
    <message>
        <source>Picks rows by their indices. %1</source>
        <translation>按索引选取行。%1</translation>
    </message>
    <message>
        <source>How often each integer occurs, or the sum of its weights.</source>
        <translation>每个整数出现的次数，或其权重之和。</translation>
    </message>
    <message>
        <source>How many values fall into each of some equally wide bins.</source>
        <translation>落入各等宽区间的值的个数。</translation>
    </message>
    <message>
        <source>the shape must be %1, but is %2</source>
        <translation>形状必须为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>the shape %1 does not broadcast to %2</source>
        <translation>形状 %1 无法广播到 %2</translation>
    </message>
    <message>
        <source>steps of %1 lead away from the limit</source>
        <translation>步长 %1 的方向背离终点</translation>
    </message>
    <message>
        <source>the input “num” must be positive, but is %1</source>
        <translation>输入“num”必须为正，实际为 %1</translation>
    </message>
    <message>
        <source>The sizes of a tensor&apos;s axes.</source>
        <translation>张量各轴的大小。</translation>
    </message>
    <message>
        <source>The shape of each of its inputs.</source>
        <translation>每个输入的形状。</translation>
    </message>
    <message>
        <source>The number of a tensor&apos;s axes.</source>
        <translation>张量的轴数。</translation>
    </message>
    <message>
        <source>The number of a tensor&apos;s elements.</source>
        <translation>张量的元素个数。</translation>
    </message>
    <message>
        <source>The same elements under another shape, in which -1 is whatever is left.</source>
        <translation>元素不变而改变形状，-1 表示由其余大小推算。</translation>
    </message>
    <message>
        <source>Inserts an axis of size one.</source>
        <translation>插入大小为 1 的轴。</translation>
    </message>
    <message>
        <source>Removes the given axes of size one, or all of them.</source>
        <translation>移除给定的或全部大小为 1 的轴。</translation>
    </message>
    <message>
        <source>Puts the axes in another order.</source>
        <translation>重排各轴的顺序。</translation>
    </message>
    <message>
        <source>Hands its input on, and stops the run unless it has the stated shape.</source>
        <translation>传递输入；若其形状与声明不符则停止运行。</translation>
    </message>
    <message>
        <source>Puts the axes in another order, and conjugates.</source>
        <translation>重排各轴的顺序并取共轭。</translation>
    </message>
    <message>
        <source>The shape that two shapes broadcast to.</source>
        <translation>两个形状广播后的形状。</translation>
    </message>
    <message>
        <source>Repeats a tensor until it has the given shape.</source>
        <translation>将张量广播到给定形状。</translation>
    </message>
    <message>
        <source>Repeats a tensor a given number of times along each axis.</source>
        <translation>沿每个轴将张量重复给定次数。</translation>
    </message>
    <message>
        <source>A tensor of the given shape, with one value throughout.</source>
        <translation>给定形状的张量，所有元素为同一值。</translation>
    </message>
    <message>
        <source>Zeros of the type and shape of its input.</source>
        <translation>类型和形状与输入相同的全 0 张量。</translation>
    </message>
    <message>
        <source>Ones of the type and shape of its input.</source>
        <translation>类型和形状与输入相同的全 1 张量。</translation>
    </message>
    <message>
        <source>Evenly spaced numbers from a start up to, but without, a limit.</source>
        <translation>从起点到终点（不含）的等差数列。</translation>
    </message>
    <message>
        <source>A given number of evenly spaced numbers, with both ends.</source>
        <translation>给定项数的等差数列，含两端。</translation>
    </message>
    <message>
        <source>A tensor of the given shape; opscope always fills it with zeros.</source>
        <translation>给定形状的张量；opscope 总是以零填充。</translation>
    </message>
    <message>
        <source>%1 elements from position %2 do not fit an axis of size %3</source>
        <translation>从位置 %2 起的 %1 个元素超出了大小为 %3 的轴</translation>
    </message>
    <message>
        <source>only one subscript may be an ellipsis</source>
        <translation>只能有一个下标是省略号</translation>
    </message>
    <message>
        <source>the stride of a single index must be positive</source>
        <translation>单个索引的步长必须为正</translation>
    </message>
    <message>
        <source>batch_dims = %1 does not fit axis %2 and indices of rank %3</source>
        <translation>batch_dims = %1 与轴 %2 及秩为 %3 的索引不符</translation>
    </message>
    <message>
        <source>The block with a given corner and size, where -1 reaches to the end.</source>
        <translation>给定起点和大小的块，-1 表示直到末尾。</translation>
    </message>
    <message>
        <source>A Python subscript: ranges with steps, single indices, new axes and an ellipsis.</source>
        <translation>Python 下标：带步长的范围、单个索引、新轴和省略号。</translation>
    </message>
    <message>
        <source>Picks rows by their indices.</source>
        <translation>按索引选取行。</translation>
    </message>
    <message>
        <source>Picks slices along an axis by their indices.</source>
        <translation>沿某个轴按索引选取切片。</translation>
    </message>
    <message>
        <source>its value is %1, but the attribute “dtype” says %2</source>
        <translation>其值是 %1，但属性“dtype”指定 %2</translation>
    </message>
    <message>
        <source>%1: the tensor holds NaN</source>
        <translation>%1：张量含有 NaN</translation>
    </message>
    <message>
        <source>%1: the tensor holds infinity</source>
        <translation>%1：张量含有无穷值</translation>
    </message>
    <message>
        <source>An input of the graph, whose value must be fed.</source>
        <translation>图的输入，必须馈入其值。</translation>
    </message>
    <message>
        <source>An input of the graph that takes the value of its operand unless it is fed.</source>
        <translation>图的输入，未馈入时取其操作数的值。</translation>
    </message>
    <message>
        <source>A tensor that is stored in the graph.</source>
        <translation>存储在图中的张量。</translation>
    </message>
    <message>
        <source>Hands its input on, and stops the run at a NaN or infinity. A converted model does not check.</source>
        <translation>传递输入，遇到 NaN 或无穷值时停止运行。转换后的模型不做检查。</translation>
    </message>
    <message>
        <source>Hands its first input on. opscope prints nothing; the other inputs can be looked at.</source>
        <translation>传递第一个输入。opscope 不打印，但可以查看其他输入。</translation>
    </message>
    <message>
        <source>Hands its input on unchanged.</source>
        <translation>原样传递输入。</translation>
    </message>
    <message>
        <source>Hands each of its inputs on unchanged.</source>
        <translation>原样传递每个输入。</translation>
    </message>
    <message>
        <source>Hands a reference variable on without reading it.</source>
        <translation>传递引用变量而不读取它。</translation>
    </message>
    <message>
        <source>Copies its input.</source>
        <translation>复制输入。</translation>
    </message>
    <message>
        <source>Hands its input on, promising TensorFlow that it never changes.</source>
        <translation>传递输入，并向 TensorFlow 保证它不会改变。</translation>
    </message>
    <message>
        <source>Hands its input on; in training, no gradient flows back through it.</source>
        <translation>传递输入；训练时梯度不经此回传。</translation>
    </message>
    <message>
        <source>Hands its input on; TensorFlow&apos;s debugger would record it.</source>
        <translation>传递输入；TensorFlow 的调试器会记录它。</translation>
    </message>
    <message>
        <source>Hands its input on; in training, asking for its gradient is an error.</source>
        <translation>传递输入；训练时对其求梯度会报错。</translation>
    </message>
    <message>
        <source>the indices must be in row-major order, and none may be repeated</source>
        <translation>索引必须按行优先顺序排列，且不能重复</translation>
    </message>
    <message>
        <source>the shape %1 cannot become %2</source>
        <translation>形状 %1 无法变为 %2</translation>
    </message>
    <message>
        <source>A dense tensor with the given entries, and a default elsewhere.</source>
        <translation>含给定各项的稠密张量，其余位置为默认值。</translation>
    </message>
    <message>
        <source>The coordinates of a sparse tensor under another shape.</source>
        <translation>稀疏张量在另一形状下的坐标。</translation>
    </message>
    <message>
        <source>Puts the entries of a sparse tensor in row-major order.</source>
        <translation>将稀疏张量的各项按行优先顺序排列。</translation>
    </message>
    <message>
        <source>Gives each empty row of a sparse tensor a default entry.</source>
        <translation>为稀疏张量的每个空行补一个默认项。</translation>
    </message>
    <message>
        <source>The block of a sparse tensor with a given corner and size.</source>
        <translation>稀疏张量中给定起点和大小的块。</translation>
    </message>
    <message>
        <source>Joins sparse tensors along an axis.</source>
        <translation>沿某个轴拼接稀疏张量。</translation>
    </message>
    <message>
        <source>The best class at each step, without blanks and repeats, as a sparse matrix.</source>
        <translation>每步的最佳类别，去除空白符和重复，以稀疏矩阵表示。</translation>
    </message>
    <message>
        <source>The product of a sparse and a dense matrix.</source>
        <translation>稀疏矩阵与稠密矩阵的乘积。</translation>
    </message>
    <message>
        <source>The sum of a sparse and a dense tensor.</source>
        <translation>稀疏张量与稠密张量的和。</translation>
    </message>
    <message>
        <source>The dense sum of a sparse tensor over the given axes.</source>
        <translation>稀疏张量沿给定轴求和，结果为稠密张量。</translation>
    </message>
    <message>
        <source>the row splits must rise from 0 to %1, but are %2</source>
        <translation>行分割点必须从 0 递增到 %1，实际为 %2</translation>
    </message>
    <message>
        <source>The logarithm of the magnitude of the gamma function.</source>
        <translation>伽马函数绝对值的对数。</translation>
    </message>
    <message>
        <source>The derivative of the logarithm of the gamma function.</source>
        <translation>伽马函数对数的导数。</translation>
    </message>
    <message>
        <source>The inverse of the standard normal distribution function.</source>
        <translation>标准正态分布函数的反函数。</translation>
    </message>
    <message>
        <source>The inverse of the error function.</source>
        <translation>误差函数的反函数。</translation>
    </message>
    <message>
        <source>The modified Bessel function of order 0, times exp(-|x|).</source>
        <translation>0 阶修正贝塞尔函数乘以 exp(-|x|)。</translation>
    </message>
    <message>
        <source>The modified Bessel function of order 1, times exp(-|x|).</source>
        <translation>1 阶修正贝塞尔函数乘以 exp(-|x|)。</translation>
    </message>
    <message>
        <source>The lower regularised incomplete gamma function.</source>
        <translation>正则化下不完全伽马函数。</translation>
    </message>
    <message>
        <source>The upper regularised incomplete gamma function.</source>
        <translation>正则化上不完全伽马函数。</translation>
    </message>
    <message>
        <source>The next number of the type after x1, in the direction of x2.</source>
        <translation>该类型中从 x1 朝 x2 方向的下一个数。</translation>
    </message>
    <message>
        <source>position %1 is out of range for a string of length %2</source>
        <translation>位置 %1 超出了长度为 %2 的字符串</translation>
    </message>
    <message>
        <source>the input “%1” must have rank %2, but is %3</source>
        <translation>输入“%1”的秩必须为 %2，但它是 %3</translation>
    </message>
    <message>
        <source>Turns letters into lower case.</source>
        <translation>将字母转为小写。</translation>
    </message>
    <message>
        <source>Turns letters into upper case.</source>
        <translation>将字母转为大写。</translation>
    </message>
    <message>
        <source>Removes the white space at both ends.</source>
        <translation>去除两端的空白。</translation>
    </message>
    <message>
        <source>The number of bytes or characters.</source>
        <translation>字节数或字符数。</translation>
    </message>
    <message>
        <source>Replaces the matches of a regular expression.</source>
        <translation>替换正则表达式的匹配项。</translation>
    </message>
    <message>
        <source>Whether the whole string matches a regular expression.</source>
        <translation>整个字符串是否匹配正则表达式。</translation>
    </message>
    <message>
        <source>The part with a given position and length.</source>
        <translation>给定位置和长度的子串。</translation>
    </message>
    <message>
        <source>Joins the strings of its inputs, element by element.</source>
        <translation>逐元素拼接各输入的字符串。</translation>
    </message>
    <message>
        <source>Joins the strings along the given axes.</source>
        <translation>沿给定轴拼接字符串。</translation>
    </message>
    <message>
        <source>the key %1 is given two different values</source>
        <translation>键 %1 被赋予了两个不同的值</translation>
    </message>
    <message>
        <source>its first input must be a table, but is %1</source>
        <translation>其第一个输入必须是表，实际为 %1</translation>
    </message>
    <message>
        <source>there is no table “%1”</source>
        <translation>没有表“%1”</translation>
    </message>
    <message>
        <source>the table “%1” is used before it is initialised</source>
        <translation>表“%1”在初始化之前被使用</translation>
    </message>
    <message>
        <source>tables whose keys are vectors are not supported</source>
        <translation>不支持以向量为键的表</translation>
    </message>
    <message>
        <source>the default must have the shape %1, but is %2</source>
        <translation>默认值的形状必须为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>the table “%1” was already initialised with other entries</source>
        <translation>表“%1”已用其他条目初始化</translation>
    </message>
    <message>
        <source>the table “%1” cannot be changed</source>
        <translation>表“%1”不可更改</translation>
    </message>
    <message>
        <source>A lookup table that is filled once.</source>
        <translation>只填充一次的查找表。</translation>
    </message>
    <message>
        <source>A lookup table whose entries can be changed.</source>
        <translation>条目可更改的查找表。</translation>
    </message>
    <message>
        <source>Fills a table with keys and values.</source>
        <translation>用键和值填充表。</translation>
    </message>
    <message>
        <source>Fills a table from the lines of a file in the model&apos;s folder.</source>
        <translation>用模型文件夹中某个文件的各行填充表。</translation>
    </message>
    <message>
        <source>Replaces all entries of a table.</source>
        <translation>替换表的所有条目。</translation>
    </message>
    <message>
        <source>Adds entries to a table, or replaces them.</source>
        <translation>向表中添加条目或替换条目。</translation>
    </message>
    <message>
        <source>Removes entries from a table.</source>
        <translation>从表中移除条目。</translation>
    </message>
    <message>
        <source>The value of each key in a table, or a default.</source>
        <translation>每个键在表中的值，或默认值。</translation>
    </message>
    <message>
        <source>The number of entries in a table.</source>
        <translation>表的条目数。</translation>
    </message>
    <message>
        <source>All keys and values of a table; opscope gives them in the order of the keys.</source>
        <translation>表的所有键和值；opscope 按键的顺序给出。</translation>
    </message>
    <message>
        <source>expected a vector of integers, but got %1</source>
        <translation>应为整数向量，实际为 %1</translation>
    </message>
    <message>
        <source>the paddings must be one pair for each axis, but are %1</source>
        <translation>填充量必须每轴一对，实际为 %1</translation>
    </message>
    <message>
        <source>the input “%1” must have rank %2 or more, but is %3</source>
        <translation>输入“%1”的秩必须至少为 %2，但它是 %3</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 must be equal</source>
        <translation>形状 %1 和 %2 必须相同</translation>
    </message>
    <message>
        <source>a string is not valid Unicode</source>
        <translation>某个字符串不是有效的 Unicode</translation>
    </message>
    <message>
        <source>Cuts strings at each of some bytes, into the rows of a sparse matrix.</source>
        <translation>在给定的任一字节处切分字符串，结果为稀疏矩阵的各行。</translation>
    </message>
    <message>
        <source>Cuts strings at a separator or at white space, into the rows of a sparse matrix.</source>
        <translation>在分隔符或空白处切分字符串，结果为稀疏矩阵的各行。</translation>
    </message>
    <message>
        <source>Joins each run of neighbouring tokens in the rows of a ragged tensor.</source>
        <translation>拼接不规则张量各行中每组相邻的 token。</translation>
    </message>
    <message>
        <source>The code points of UTF-8 strings, as a ragged tensor.</source>
        <translation>UTF-8 字符串的码点，以不规则张量表示。</translation>
    </message>
    <message>
        <source>UTF-8 strings from the code points in the rows of a ragged tensor.</source>
        <translation>由不规则张量各行的码点构成的 UTF-8 字符串。</translation>
    </message>
    <message>
        <source>the input “input_sizes” must hold %1 sizes, but holds %2</source>
        <translation>输入“input_sizes”必须包含 %1 个大小，实际为 %2</translation>
    </message>
    <message>
        <source>a result of size %1 needs an input of size %2, but that is %3</source>
        <translation>大小为 %1 的结果需要大小为 %2 的输入，实际为 %3</translation>
    </message>
    <message>
        <source>A transposed convolution: spreads each pixel over a window of a larger image.</source>
        <translation>转置卷积：将每个像素散布到更大图像的一个窗口。</translation>
    </message>
    <message>
        <source>A transposed convolution: spreads each voxel over a window of a larger volume.</source>
        <translation>转置卷积：将每个体素散布到更大体数据的一个窗口。</translation>
    </message>
    <message>
        <source>A transposed convolution of each channel separately.</source>
        <translation>逐通道的转置卷积。</translation>
    </message>
    <message>
        <source>ONNX cannot compute Erfc to the precision of float64</source>
        <translation>ONNX 无法以 float64 的精度计算 Erfc</translation>
    </message>
    <message>
        <source>The absolute value.</source>
        <translation>绝对值。</translation>
    </message>
    <message>
        <source>The negative.</source>
        <translation>相反数。</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as the number is negative, zero or positive.</source>
        <translation>负数、零、正数分别得 -1、0、1。</translation>
    </message>
    <message>
        <source>One divided by the number.</source>
        <translation>倒数。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>e to the power of the number.</source>
        <translation>以 e 为底的指数。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然对数。</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>Rounds to the nearest integer, and halves to the even one.</source>
        <translation>舍入到最近的整数，恰在中间时取偶数。</translation>
    </message>
    <message>
        <source>The sine.</source>
        <translation>正弦。</translation>
    </message>
    <message>
        <source>The cosine.</source>
        <translation>余弦。</translation>
    </message>
    <message>
        <source>The tangent.</source>
        <translation>正切。</translation>
    </message>
    <message>
        <source>The inverse of the sine.</source>
        <translation>反正弦。</translation>
    </message>
    <message>
        <source>The inverse of the cosine.</source>
        <translation>反余弦。</translation>
    </message>
    <message>
        <source>The inverse of the tangent.</source>
        <translation>反正切。</translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation>双曲正弦。</translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation>双曲余弦。</translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic sine.</source>
        <translation>反双曲正弦。</translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic cosine.</source>
        <translation>反双曲余弦。</translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic tangent.</source>
        <translation>反双曲正切。</translation>
    </message>
    <message>
        <source>Whether the number is NaN.</source>
        <translation>是否为 NaN。</translation>
    </message>
    <message>
        <source>Whether the number is infinite.</source>
        <translation>是否为无穷。</translation>
    </message>
    <message>
        <source>The hyperbolic tangent.</source>
        <translation>双曲正切。</translation>
    </message>
    <message>
        <source>1 / (1 + exp(-x)), which lies between 0 and 1.</source>
        <translation>1 / (1 + exp(-x))，介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>Sets negative numbers to zero.</source>
        <translation>将负数置零。</translation>
    </message>
    <message>
        <source>x where it is positive, and exp(x) - 1 elsewhere.</source>
        <translation>x 为正时取 x，否则取 exp(x) - 1。</translation>
    </message>
    <message>
        <source>An Elu scaled so that it keeps the mean and variance of its input.</source>
        <translation>经过缩放的 Elu，可保持输入的均值和方差。</translation>
    </message>
    <message>
        <source>log(1 + exp(x)), a smooth Relu.</source>
        <translation>log(1 + exp(x))，平滑的 Relu。</translation>
    </message>
    <message>
        <source>x / (1 + |x|), which lies between -1 and 1.</source>
        <translation>x / (1 + |x|)，介于 -1 和 1 之间。</translation>
    </message>
    <message>
        <source>Turns the last axis into probabilities, in proportion to exp(x).</source>
        <translation>将最后一个轴转为与 exp(x) 成正比的概率。</translation>
    </message>
    <message>
        <source>The logarithm of the softmax over the last axis.</source>
        <translation>最后一个轴上 softmax 的对数。</translation>
    </message>
    <message>
        <source>log(1 + x), precise for small x too.</source>
        <translation>log(1 + x)，x 很小时也精确。</translation>
    </message>
    <message>
        <source>exp(x) - 1, precise for small x too.</source>
        <translation>exp(x) - 1，x 很小时也精确。</translation>
    </message>
    <message>
        <source>1 - erf(x), precise for large x too.</source>
        <translation>1 - erf(x)，x 很大时也精确。</translation>
    </message>
    <message>
        <source>The number times itself.</source>
        <translation>平方。</translation>
    </message>
    <message>
        <source>One divided by the square root.</source>
        <translation>平方根的倒数。</translation>
    </message>
    <message>
        <source>The error function.</source>
        <translation>误差函数。</translation>
    </message>
    <message>
        <source>Whether the number is neither infinite nor NaN.</source>
        <translation>是否既非无穷也非 NaN。</translation>
    </message>
    <message>
        <source>Limits numbers to a range.</source>
        <translation>将数值限制在某范围内。</translation>
    </message>
    <message>
        <source>Limits numbers to the range from 0 to 6.</source>
        <translation>将数值限制在 0 到 6 之间。</translation>
    </message>
    <message>
        <source>Multiplies negative numbers by alpha.</source>
        <translation>将负数乘以 alpha。</translation>
    </message>
    <message>
        <source>Converts the elements to another type.</source>
        <translation>将元素转换为另一类型。</translation>
    </message>
    <message>
        <source>its first input must be a variable, but is %1</source>
        <translation>其第一个输入必须是变量，实际为 %1</translation>
    </message>
    <message>
        <source>the variable “%1” is %2, but the value is %3</source>
        <translation>变量“%1”是 %2，但值是 %3</translation>
    </message>
    <message>
        <source>the variable is %1, but the value is %2</source>
        <translation>变量是 %1，但值是 %2</translation>
    </message>
    <message>
        <source>What a variable holds now.</source>
        <translation>变量的当前值。</translation>
    </message>
    <message>
        <source>Picks slices of a variable by their indices.</source>
        <translation>按索引选取变量的切片。</translation>
    </message>
    <message>
        <source>Picks slices of a variable by indices along several axes.</source>
        <translation>按多个轴上的索引选取变量的切片。</translation>
    </message>
    <message>
        <source>The shape of a variable.</source>
        <translation>变量的形状。</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>为变量赋新值。</translation>
    </message>
    <message>
        <source>Adds a value to a variable.</source>
        <translation>给变量加上一个值。</translation>
    </message>
    <message>
        <source>Subtracts a value from a variable.</source>
        <translation>从变量中减去一个值。</translation>
    </message>
    <message>
        <source>Replaces a slice of a variable.</source>
        <translation>替换变量的一个切片。</translation>
    </message>
    <message>
        <source>Changes the rows of a variable that the indices name.</source>
        <translation>更改变量中索引所指的行。</translation>
    </message>
    <message>
        <source>Changes the slices of a variable that indices along several axes name.</source>
        <translation>更改变量中由多个轴上的索引所指的切片。</translation>
    </message>
    <message>
        <source>A variable, which keeps what was last assigned to it.</source>
        <translation>变量，保存最近一次赋给它的值。</translation>
    </message>
    <message>
        <source>A handle through which other ops read and write a variable.</source>
        <translation>供其他算子读写变量的句柄。</translation>
    </message>
    <message>
        <source>Whether a variable has been given a value.</source>
        <translation>变量是否已赋值。</translation>
    </message>
    <message>
        <source>Takes away the value of a variable or table.</source>
        <translation>清除变量或表的值。</translation>
    </message>
    <message>
        <source>the vocabulary “%1” is not in the model&apos;s folder</source>
        <translation>词表“%1”不在模型文件夹中</translation>
    </message>
    <message>
        <source>the vocabulary “%1” cannot be read</source>
        <translation>无法读取词表“%1”</translation>
    </message>
    <message>
        <source>line %1 of “%2” is empty</source>
        <translation>“%2”的第 %1 行为空</translation>
    </message>
    <message>
        <source>“%1” should have %2 lines, but has %3</source>
        <translation>“%1”应有 %2 行，实际有 %3 行</translation>
    </message>
    <message>
        <source>line %1 of the vocabulary has no column %2</source>
        <translation>词表的第 %1 行没有第 %2 列</translation>
    </message>
    <message>
        <source>the filter must have rank 4 or 5, but is %1</source>
        <translation>卷积核的秩必须为 4 或 5，但它是 %1</translation>
    </message>
    <message>
        <source>a window over the channels must equal its stride and span no other axis</source>
        <translation>通道上的窗口必须等于其步长，且不能跨其他轴</translation>
    </message>
    <message>
        <source>a window of %1 does not divide %2 channels</source>
        <translation>大小为 %1 的窗口不能整除 %2 个通道</translation>
    </message>
    <message>
        <source>with a stride longer than the window, the input&apos;s size must be known</source>
        <translation>步长大于窗口时，输入的大小必须已知</translation>
    </message>
    <message>
        <source>Slides filters over a batch of images.</source>
        <translation>在一批图像上滑动卷积核。</translation>
    </message>
    <message>
        <source>Slides filters over a batch of volumes.</source>
        <translation>在一批体数据上滑动卷积核。</translation>
    </message>
    <message>
        <source>Slides filters over images or volumes with any number of batch axes.</source>
        <translation>在具有任意多个批次轴的图像或体数据上滑动卷积核。</translation>
    </message>
    <message>
        <source>Slides filters over each channel of a batch of images separately.</source>
        <translation>在一批图像的每个通道上分别滑动卷积核。</translation>
    </message>
    <message>
        <source>The largest element in each window of an image.</source>
        <translation>图像每个窗口中的最大元素。</translation>
    </message>
    <message>
        <source>The largest element in each window of an image, and its offset.</source>
        <translation>图像每个窗口中的最大元素及其偏移量。</translation>
    </message>
    <message>
        <source>The largest element in each window of a volume.</source>
        <translation>体数据每个窗口中的最大元素。</translation>
    </message>
    <message>
        <source>The mean of each window of an image, not counting the padding.</source>
        <translation>图像每个窗口的均值，不计填充。</translation>
    </message>
    <message>
        <source>The mean of each window of a volume, not counting the padding.</source>
        <translation>体数据每个窗口的均值，不计填充。</translation>
    </message>
    <message>
        <source>%1 becomes the body of its mapping</source>
        <translation>%1 变为其映射的主体</translation>
    </message>
    <message>
        <source>the input “%1” is %2, and cannot be %3</source>
        <translation>输入“%1”是 %2，不能是 %3</translation>
    </message>
    <message>
        <source>Your own changes to the model.</source>
        <translation>您对模型所做的更改。</translation>
    </message>
    <message>
        <source>the edit of “%1” cannot be made: %2</source>
        <translation>无法编辑“%1”：%2</translation>
    </message>
    <message>
        <source>there is no pass “%1”; the passes are %2</source>
        <translation>没有名为“%1”的 Pass；可用的有 %2</translation>
    </message>
    <message>
        <source>Sets the outputs and input shapes that were asked for.</source>
        <translation>设置所要求的输出和输入形状。</translation>
    </message>
    <message>
        <source>an edit follows a pass that does not run</source>
        <translation>某项编辑排在不运行的 Pass 之后</translation>
    </message>
    <message>
        <source>edits are made between passes, and this exists only in the middle of one</source>
        <translation>编辑只能在 Pass 之间进行，而此对象只存在于某个 Pass 的中途</translation>
    </message>
    <message>
        <source>it is in training mode</source>
        <translation>处于训练模式</translation>
    </message>
    <message>
        <source>its alpha and beta are not of the type of its integer inputs</source>
        <translation>其 alpha 和 beta 不属于其整数输入的类型</translation>
    </message>
    <message>
        <source>Writes composite ops as two-input elementwise ones.</source>
        <translation>将复合算子改写为双输入的逐元素算子。</translation>
    </message>
    <message>
        <source>the pass %1 makes more than %2 nodes</source>
        <translation>Pass %1 产生的节点超过 %2 个</translation>
    </message>
    <message>
        <source>you skip this rewrite: %1</source>
        <translation>您跳过了此重写：%1</translation>
    </message>
    <message>
        <source>the rule %1 would turn %2 into %3</source>
        <translation>规则 %1 会把 %2 变为 %3</translation>
    </message>
    <message>
        <source>the rewrite would remove something that is still used</source>
        <translation>此重写会移除仍在使用的对象</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>The array and its %1 ops become a list</source>
        <translation>数组及其 %1 个算子变为列表</translation>
    </message>
    <message>
        <source>its flow also serves another array, at “%1”</source>
        <translation>其 flow 在“%1”处还用于另一个数组</translation>
    </message>
    <message>
        <source>its handle leaves its graph</source>
        <translation>其句柄离开了所在的图</translation>
    </message>
    <message>
        <source>“%1” uses its handle without its flow</source>
        <translation>“%1”使用其句柄却不使用其 flow</translation>
    </message>
    <message>
        <source>“%1” writes to it in a loop that does not carry its flow</source>
        <translation>“%1”在不携带其 flow 的循环中写入它</translation>
    </message>
    <message>
        <source>“%1” does not take its flow from “%2”, which writes to it</source>
        <translation>“%1”的 flow 并非来自写入它的“%2”</translation>
    </message>
    <message>
        <source>Turns TensorFlow 1&apos;s arrays into lists, which are plain values.</source>
        <translation>将 TensorFlow 1 的数组变为列表，即普通的值。</translation>
    </message>
    <message>
        <source>branches and loops would nest more than %1 deep</source>
        <translation>分支和循环的嵌套将超过 %1 层</translation>
    </message>
    <message>
        <source>its body returns an input that is left out</source>
        <translation>其主体返回了被省略的输入</translation>
    </message>
    <message>
        <source>The list that “%1” fills becomes a scan output</source>
        <translation>“%1”填充的列表变为扫描输出</translation>
    </message>
    <message>
        <source>the output “%1” is on the branch that is never taken</source>
        <translation>输出“%1”位于永不执行的分支上</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>“%1” is always %2, so that %3 nodes never run</source>
        <translation>“%1”恒为%2，因此有 %3 个节点永不运行</translation>
    </message>
    <message>
        <source>“%1” tells which of several inputs it takes</source>
        <translation>“%1”会给出它取了多个输入中的哪一个</translation>
    </message>
    <message>
        <source>the function that it calls is not in the model</source>
        <translation>模型中没有它调用的函数</translation>
    </message>
    <message>
        <source>%1 always calls “%2”</source>
        <translation>%1 总是调用“%2”</translation>
    </message>
    <message>
        <source>If always takes its %1</source>
        <translation>If 总是执行其 %1</translation>
    </message>
    <message>
        <source>The loop “%1” becomes Loop, with %2 nodes in its body</source>
        <translation>循环“%1”变为 Loop，循环体含 %2 个节点</translation>
    </message>
    <message>
        <source>“%1” (%2) is not where a while loop has it</source>
        <translation>“%1”（%2）不在 while 循环中应有的位置</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>“%1” is inside the loop, and an output too</source>
        <translation>“%1”位于循环内，同时又是输出</translation>
    </message>
    <message>
        <source>“%1” has an effect, and both the condition and the body read it</source>
        <translation>“%1”有副作用，且条件和循环体都读取它</translation>
    </message>
    <message>
        <source>%1 becomes If, with its functions as branches</source>
        <translation>%1 变为 If，以其函数为分支</translation>
    </message>
    <message>
        <source>%1 becomes If nodes that halve its %2 branches</source>
        <translation>%1 变为对其 %2 个分支二分的 If 节点</translation>
    </message>
    <message>
        <source>it has %1 inputs, but %2 outputs</source>
        <translation>有 %1 个输入，却有 %2 个输出</translation>
    </message>
    <message>
        <source>%1 becomes Loop, with its functions as the body</source>
        <translation>%1 变为 Loop，以其函数为循环体</translation>
    </message>
    <message>
        <source>Switch and Merge become If, with %1 and %2 nodes in its branches</source>
        <translation>Switch 和 Merge 变为 If，两个分支各含 %1 个和 %2 个节点</translation>
    </message>
    <message>
        <source>no Switch begins its branches</source>
        <translation>其分支不以 Switch 开始</translation>
    </message>
    <message>
        <source>“%1” has an effect, and is not on this branch alone</source>
        <translation>“%1”有副作用，且不只位于此分支上</translation>
    </message>
    <message>
        <source>it chooses the variable that “%1” writes</source>
        <translation>它选择“%1”要写入的变量</translation>
    </message>
    <message>
        <source>its inputs are not the two sides of one condition</source>
        <translation>其输入不是同一条件的两侧</translation>
    </message>
    <message>
        <source>%1 is not converted for a list that becomes one tensor</source>
        <translation>对于变为单个张量的列表，不转换 %1</translation>
    </message>
    <message>
        <source>%1 is not converted like this for a list whose items may differ in shape</source>
        <translation>对于各项形状可能不同的列表，不能这样转换 %1</translation>
    </message>
    <message>
        <source>the lengths of items that differ in shape are not converted</source>
        <translation>不转换形状不同的各项的长度</translation>
    </message>
    <message>
        <source>its list passes through “%1” (%2)</source>
        <translation>其列表经过“%1”（%2）</translation>
    </message>
    <message>
        <source>its list enters or leaves the graph as “%1”</source>
        <translation>其列表以“%1”进入或离开图</translation>
    </message>
    <message>
        <source>at “%1”, %2</source>
        <translation>在“%1”处，%2</translation>
    </message>
    <message>
        <source>The list becomes one tensor, in %1 ops</source>
        <translation>列表变为单个张量，涉及 %1 个算子</translation>
    </message>
    <message>
        <source>The list becomes a sequence, in %1 ops</source>
        <translation>列表变为序列，涉及 %1 个算子</translation>
    </message>
    <message>
        <source>its items are not known to be tensors of one type</source>
        <translation>无法确定其各项是同一类型的张量</translation>
    </message>
    <message>
        <source>Branches and loops lose %1 results that nothing needs, and %2 unused nodes go</source>
        <translation>分支和循环去掉 %1 个无用的结果，并移除 %2 个未使用的节点</translation>
    </message>
    <message>
        <source>The loop&apos;s counter and limit become its trip count</source>
        <translation>循环的计数器和上限变为其循环次数</translation>
    </message>
    <message>
        <source>The loop&apos;s counter becomes its iteration number</source>
        <translation>循环的计数器变为其迭代序号</translation>
    </message>
    <message>
        <source>The loop stops carrying values that never change: %1</source>
        <translation>循环不再携带从不改变的值：%1</translation>
    </message>
    <message>
        <source>“%1” would have to be copied with its subgraphs</source>
        <translation>“%1”将不得不连同其子图一起复制</translation>
    </message>
    <message>
        <source>its result is much larger than its inputs</source>
        <translation>其结果远大于其输入</translation>
    </message>
    <message>
        <source>%1 becomes a weight</source>
        <translation>%1 变为权重</translation>
    </message>
    <message>
        <source>the initialisers that use it cannot be run: %1</source>
        <translation>无法运行使用它的初始化器：%1</translation>
    </message>
    <message>
        <source>The call of “%1” becomes its body</source>
        <translation>对“%1”的调用变为其函数体</translation>
    </message>
    <message>
        <source>the subgraphs in the attribute “%1” cannot be copied</source>
        <translation>无法复制属性“%1”中的子图</translation>
    </message>
    <message>
        <source>the function “%1” calls itself</source>
        <translation>函数“%1”调用了自身</translation>
    </message>
    <message>
        <source>it has more outputs than its body gives</source>
        <translation>其输出多于主体给出的结果</translation>
    </message>
    <message>
        <source>before opset 22, ONNX disagrees with itself on the last window of this pool</source>
        <translation>在算子集 22 之前，ONNX 对此池化最后一个窗口的规定自相矛盾</translation>
    </message>
    <message>
        <source>Makes the graph valid ONNX that ONNX Runtime can run, or says what stands in the way.</source>
        <translation>使图成为 ONNX Runtime 可运行的有效 ONNX，或说明障碍所在。</translation>
    </message>
    <message>
        <source>its condition is never true</source>
        <translation>其条件永不为真</translation>
    </message>
    <message>
        <source>the control flow around it is not converted</source>
        <translation>其外围的控制流未转换</translation>
    </message>
    <message>
        <source>“%1” becomes a Gather whose index is out of range if it fails</source>
        <translation>“%1”变为 Gather，断言失败时其索引越界</translation>
    </message>
    <message>
        <source>What waited for an assert now reads from it</source>
        <translation>原先等待断言的节点现改为读取其结果</translation>
    </message>
    <message>
        <source>Turns the asserts that are kept into nodes that fail in any runtime.</source>
        <translation>将保留的断言变为在任何运行时中都能报错的节点。</translation>
    </message>
    <message>
        <source>%1 becomes an input of the graph</source>
        <translation>%1 变为图的输入</translation>
    </message>
    <message>
        <source>%1 becomes an input with a default</source>
        <translation>%1 变为带默认值的输入</translation>
    </message>
    <message>
        <source>Bitcast undoes the one before it</source>
        <translation>Bitcast 与前一个相互抵消</translation>
    </message>
    <message>
        <source>%1 has no counterpart in ONNX</source>
        <translation>%1 在 ONNX 中没有对应的算子</translation>
    </message>
    <message>
        <source>%1 becomes a random op of ONNX, which draws other numbers</source>
        <translation>%1 变为 ONNX 的随机算子，产生的随机数不同</translation>
    </message>
    <message>
        <source>it has control inputs, which ONNX does not have</source>
        <translation>带有控制输入，而 ONNX 没有控制输入</translation>
    </message>
    <message>
        <source>its mapping has not been applied</source>
        <translation>其映射尚未应用</translation>
    </message>
    <message>
        <source>opset %1 does not have this form of the op</source>
        <translation>算子集 %1 没有该算子的这种形式</translation>
    </message>
    <message>
        <source>%1 cannot be taken from opset %2 to %3</source>
        <translation>无法将 %1 从算子集 %2 迁移到 %3</translation>
    </message>
    <message>
        <source>No output needs “%1”</source>
        <translation>没有输出需要“%1”</translation>
    </message>
    <message>
        <source>No output needs “%1” and the nodes around it, %2 in all</source>
        <translation>没有输出需要“%1”及其周围的节点，共 %2 个</translation>
    </message>
    <message>
        <source>Values and functions that nothing uses are removed</source>
        <translation>移除未使用的值和函数</translation>
    </message>
    <message>
        <source>%1 only passes its input on</source>
        <translation>%1 只是传递其输入</translation>
    </message>
    <message>
        <source>%1 becomes %2 and %3 more</source>
        <translation>%1 变为 %2 及另外 %3 个</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>it is inside Switch and Merge control flow that was not lifted</source>
        <translation>位于未被提升的 Switch 和 Merge 控制流中</translation>
    </message>
    <message>
        <source>it has no outputs, and ONNX has no such ops</source>
        <translation>没有输出，而 ONNX 没有这类算子</translation>
    </message>
    <message>
        <source>Functions that nothing calls any more are removed: %1</source>
        <translation>移除不再被调用的函数：%1</translation>
    </message>
    <message>
        <source>Transpose undoes the one before it</source>
        <translation>Transpose 与前一个相互抵消</translation>
    </message>
    <message>
        <source>Two transposes become one</source>
        <translation>两次转置合并为一次</translation>
    </message>
    <message>
        <source>Transpose becomes the attribute %1 of Gemm</source>
        <translation>Transpose 变为 Gemm 的属性 %1</translation>
    </message>
    <message>
        <source>Transpose moves into the weights of %1</source>
        <translation>Transpose 并入 %1 的权重</translation>
    </message>
    <message>
        <source>Transpose moves no axis</source>
        <translation>Transpose 未移动任何轴</translation>
    </message>
    <message>
        <source>too many layouts have been tried</source>
        <translation>尝试的布局过多</translation>
    </message>
    <message>
        <source>Changes the layout between transposes, so that they cancel.</source>
        <translation>改变转置之间的布局，使其相互抵消。</translation>
    </message>
    <message>
        <source>how much its crops leave of the paddings is not known before a run</source>
        <translation>裁剪后剩余多少填充在运行前未知</translation>
    </message>
    <message>
        <source>it crops more than was padded</source>
        <translation>裁剪量大于填充量</translation>
    </message>
    <message>
        <source>the convolution has strides, dilations or padding of its own</source>
        <translation>卷积自身带有步长、膨胀或填充</translation>
    </message>
    <message>
        <source>it has more blocks than its input has axes</source>
        <translation>其块数多于输入的轴数</translation>
    </message>
    <message>
        <source>its blocks span the channels</source>
        <translation>其块跨越了通道</translation>
    </message>
    <message>
        <source>its blocks are not known to be those of “%1”</source>
        <translation>无法确定其块与“%1”的相同</translation>
    </message>
    <message>
        <source>SpaceToBatchND and BatchToSpaceND become the dilations %1 of %2</source>
        <translation>SpaceToBatchND 和 BatchToSpaceND 变为 %2 的膨胀率 %1</translation>
    </message>
    <message>
        <source>its weights hold infinity or NaN</source>
        <translation>其权重含有无穷值或 NaN</translation>
    </message>
    <message>
        <source>Pad “%1” moves into the pads of Conv</source>
        <translation>Pad“%1”并入 Conv 的 pads</translation>
    </message>
    <message>
        <source>a folded weight would be infinite or NaN</source>
        <translation>折叠后的权重将为无穷或 NaN</translation>
    </message>
    <message>
        <source>“%1” is computed or can be fed, and so cannot take it in</source>
        <translation>“%1”由计算得出或可被馈入，因此无法并入其中</translation>
    </message>
    <message>
        <source>“%1” is shared, and too large to copy</source>
        <translation>“%1”被共享，且过大而无法复制</translation>
    </message>
    <message>
        <source>the number of groups must be positive</source>
        <translation>分组数必须为正</translation>
    </message>
    <message>
        <source>the result of “%1” is used elsewhere too</source>
        <translation>“%1”的结果还在别处使用</translation>
    </message>
    <message>
        <source>weights of type %1 would lose precision</source>
        <translation>%1 类型的权重会损失精度</translation>
    </message>
    <message>
        <source>%1 moves into the weights of %2 “%3”</source>
        <translation>%1 并入 %2“%3”的权重</translation>
    </message>
    <message>
        <source>%1 moves into the bias of %2 “%3”</source>
        <translation>%1 并入 %2“%3”的偏置</translation>
    </message>
    <message>
        <source>The target of %1 becomes the constant %2</source>
        <translation>%1 的目标变为常量 %2</translation>
    </message>
    <message>
        <source>%1 gives the same whatever the open sizes are</source>
        <translation>无论未定的大小为何，%1 的结果都相同</translation>
    </message>
    <message>
        <source>%1 gives the same sizes as “%2”</source>
        <translation>%1 给出的大小与“%2”相同</translation>
    </message>
    <message>
        <source>%1 takes its sizes straight from Shape</source>
        <translation>%1 直接从 Shape 获取大小</translation>
    </message>
    <message>
        <source>%1 undoes the %2 before it</source>
        <translation>%1 与其前的 %2 相互抵消</translation>
    </message>
    <message>
        <source>%1 and %2 become one %3</source>
        <translation>%1 和 %2 合并为一个 %3</translation>
    </message>
    <message>
        <source>Transpose moves only axes of size 1, and becomes Reshape</source>
        <translation>Transpose 只移动大小为 1 的轴，变为 Reshape</translation>
    </message>
    <message>
        <source>%1 computes the same as “%2”</source>
        <translation>%1 与“%2”的计算相同</translation>
    </message>
    <message>
        <source>Computes once what the graph computes twice.</source>
        <translation>图中重复的计算只做一次。</translation>
    </message>
    <message>
        <source>the inputs of “%1” differ in rank</source>
        <translation>“%1”各输入的秩不同</translation>
    </message>
    <message>
        <source>Nodes that now compute in the axis order %1: %2; transposes saved: %3</source>
        <translation>改按轴顺序 %1 计算的节点：%2；省去的转置：%3</translation>
    </message>
    <message>
        <source>%1 changes nothing here</source>
        <translation>%1 在此处不起作用</translation>
    </message>
    <message>
        <source>“%1” does not fit its function “%2”</source>
        <translation>“%1”与其函数“%2”不符</translation>
    </message>
    <message>
        <source>it cannot be told apart from “%1”</source>
        <translation>无法将它与“%1”区分</translation>
    </message>
    <message>
        <source>its handle is an output, and ONNX has no handles</source>
        <translation>其句柄是输出，而 ONNX 没有句柄</translation>
    </message>
    <message>
        <source>it depends on “%1”, which may differ from run to run</source>
        <translation>依赖“%1”，而后者每次运行可能不同</translation>
    </message>
    <message>
        <source>“%1” is inside a function</source>
        <translation>“%1”位于函数内</translation>
    </message>
    <message>
        <source>The initialisers are run, and what they put in variables and tables becomes weights</source>
        <translation>运行初始化器，其写入变量和表的内容变为权重</translation>
    </message>
    <message>
        <source>what “%1” fills it with is not constant</source>
        <translation>“%1”填入其中的内容不是常量</translation>
    </message>
    <message>
        <source>“%1” has a default for each key, and only one for all is converted</source>
        <translation>“%1”的每个键各有默认值，而只有统一的默认值才能转换</translation>
    </message>
    <message>
        <source>“%1” uses it as %2 does, which cannot be frozen</source>
        <translation>“%1”以 %2 的方式使用它，无法冻结</translation>
    </message>
    <message>
        <source>only a table that is filled once, and shares no function with another, is converted</source>
        <translation>只转换仅填充一次且不与其他表共用函数的表</translation>
    </message>
    <message>
        <source>it may be read before “%1” fills it</source>
        <translation>可能在“%1”填充之前被读取</translation>
    </message>
    <message>
        <source>its keys are %1 and its values %2, which is not converted</source>
        <translation>其键为 %1、值为 %2，这种组合不能转换</translation>
    </message>
    <message>
        <source>The table “%1” becomes constants: %2 keys and their values</source>
        <translation>表“%1”变为常量：%2 个键及其值</translation>
    </message>
    <message>
        <source>The variable “%1” becomes a weight</source>
        <translation>变量“%1”变为权重</translation>
    </message>
    <message>
        <source>The variable “%1” and %2 more that share its functions become weights</source>
        <translation>变量“%1”及与其共用函数的另外 %2 个变量变为权重</translation>
    </message>
    <message>
        <source>Each write to “%1” becomes a value that later nodes read; nothing is kept between runs</source>
        <translation>对“%1”的每次写入变为供后续节点读取的值；各次运行之间不保留状态</translation>
    </message>
    <message>
        <source>“%1” uses it, and is invalid: %2</source>
        <translation>使用它的“%1”无效：%2</translation>
    </message>
    <message>
        <source>“%1” asks inside Switch and Merge control flow whether it is set</source>
        <translation>“%1”在 Switch 和 Merge 控制流中查询它是否已赋值</translation>
    </message>
    <message>
        <source>“%1” has no stored value</source>
        <translation>“%1”没有存储的值</translation>
    </message>
    <message>
        <source>“%1” writes through a handle that may be one of several variables</source>
        <translation>“%1”通过可能指向多个变量之一的句柄写入</translation>
    </message>
    <message>
        <source>“%1” writes to it, and it is used inside Switch and Merge control flow</source>
        <translation>“%1”写入它，而它又在 Switch 和 Merge 控制流中使用</translation>
    </message>
    <message>
        <source>“%1” writes to it, and it is made inside a function</source>
        <translation>“%1”写入它，而它是在函数内创建的</translation>
    </message>
    <message>
        <source>it is an output, but never gets a value</source>
        <translation>它是输出，却从未被赋值</translation>
    </message>
    <message>
        <source>“%1” reads it before it has a value</source>
        <translation>“%1”在它赋值之前读取它</translation>
    </message>
    <message>
        <source>nothing says whether “%1” or “%2” uses it first</source>
        <translation>无法确定“%1”和“%2”哪个先使用它</translation>
    </message>
    <message>
        <source>“%1” writes to it inside Switch and Merge control flow</source>
        <translation>“%1”在 Switch 和 Merge 控制流中写入它</translation>
    </message>
    <message>
        <source>it is written, and “%1” takes it more than once</source>
        <translation>它会被写入，且多次传给“%1”</translation>
    </message>
    <message>
        <source>the condition of “%1” writes to it</source>
        <translation>“%1”的条件写入它</translation>
    </message>
    <message>
        <source>“%1” will run whatever becomes of the nodes that wait for it</source>
        <translation>无论等待它的节点如何，“%1”都会运行</translation>
    </message>
    <message>
        <source>its guard also decides whether “%1” runs</source>
        <translation>其守卫条件还决定“%1”是否运行</translation>
    </message>
    <message>
        <source>it puts “%1” on a branch</source>
        <translation>它使“%1”处于某个分支上</translation>
    </message>
    <message>
        <source>a write to a variable, or the choice of a branch, depends on it</source>
        <translation>变量的写入或分支的选择依赖于它</translation>
    </message>
    <message>
        <source>“%1” is removed</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>“%1” is removed with its subgraph of %2 nodes</source>
        <translation>移除“%1”及其含 %2 个节点的子图</translation>
    </message>
    <message>
        <source>“%1” stops waiting for nodes that have no effect</source>
        <translation>“%1”不再等待没有副作用的节点</translation>
    </message>
    <message>
        <source>Nodes that mean the same in opset %1 move there: %2</source>
        <translation>在算子集 %1 中含义不变的节点直接迁入：%2</translation>
    </message>
    <message>
        <source>The Scan of a batch becomes a Scan of each item, inside one over the batch</source>
        <translation>对批次的 Scan 变为对每一项的 Scan，嵌套在遍历批次的 Scan 中</translation>
    </message>
    <message>
        <source>there is no “%1” at that point of the conversion</source>
        <translation>转换的该阶段没有“%1”</translation>
    </message>
    <message>
        <source>“%1” is no node</source>
        <translation>“%1”不是节点</translation>
    </message>
    <message>
        <source>“%1” has no result</source>
        <translation>“%1”没有结果</translation>
    </message>
    <message>
        <source>%1 of “%2” is set to %3</source>
        <translation>“%2”的 %1 设为 %3</translation>
    </message>
    <message>
        <source>%1 of “%2” is removed</source>
        <translation>移除“%2”的 %1</translation>
    </message>
    <message>
        <source>“%1” is set to %2</source>
        <translation>“%1”设为 %2</translation>
    </message>
    <message>
        <source>“%1” is neither a constant nor an input</source>
        <translation>“%1”既不是常量也不是输入</translation>
    </message>
    <message>
        <source>the input “%1” is bound to %2</source>
        <translation>输入“%1”绑定到 %2</translation>
    </message>
    <message>
        <source>“%1” is not a tensor that the model takes, so its shape cannot be set</source>
        <translation>“%1”不是模型的输入张量，因此无法设置其形状</translation>
    </message>
    <message>
        <source>the default of the input “%1” is %2</source>
        <translation>输入“%1”的默认值是 %2</translation>
    </message>
    <message>
        <source>the input “%1” gets the shape %2</source>
        <translation>输入“%1”的形状设为 %2</translation>
    </message>
    <message>
        <source>the model already has an input or output named “%1”</source>
        <translation>模型已有名为“%1”的输入或输出</translation>
    </message>
    <message>
        <source>“%1” is renamed “%2”</source>
        <translation>“%1”重命名为“%2”</translation>
    </message>
    <message>
        <source>“%1” has no input to pass on</source>
        <translation>“%1”没有可传递的输入</translation>
    </message>
    <message>
        <source>more than the first result of “%1” is used</source>
        <translation>“%1”除第一个结果外还有其他结果被使用</translation>
    </message>
    <message>
        <source>“%1” is bypassed: its readers get “%2”</source>
        <translation>绕过“%1”：其读取方改用“%2”</translation>
    </message>
    <message>
        <source>“%1” is inside a body, and only values of the main graph can be outputs</source>
        <translation>“%1”位于主体内，而只有主图的值才能作为输出</translation>
    </message>
    <message>
        <source>“%1” is an output already</source>
        <translation>“%1”已是输出</translation>
    </message>
    <message>
        <source>“%1” becomes an output</source>
        <translation>“%1”变为输出</translation>
    </message>
    <message>
        <source>“%1” is no output</source>
        <translation>“%1”不是输出</translation>
    </message>
    <message>
        <source>“%1” is the only output; mark another one first</source>
        <translation>“%1”是唯一的输出；请先标记另一个</translation>
    </message>
    <message>
        <source>“%1” is no longer an output</source>
        <translation>“%1”不再是输出</translation>
    </message>
    <message>
        <source>the model magnifies the rounding of more than %1 steps, and the rest were not looked at</source>
        <translation>模型放大了超过 %1 个步骤的舍入误差，其余步骤未作检查</translation>
    </message>
    <message>
        <source>“%1” changes: %2</source>
        <translation>“%1”发生变化：%2</translation>
    </message>
    <message>
        <source>step %1 rewrites a random op, which then draws other numbers</source>
        <translation>第 %1 步重写了随机算子，因此产生的随机数不同</translation>
    </message>
    <message>
        <source>step %1 only rounds differently, and later nodes magnify that</source>
        <translation>第 %1 步只是舍入不同，后续节点将其放大了</translation>
    </message>
    <message>
        <source>the model no longer runs: %1</source>
        <translation>模型不再能运行：%1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>by definition</source>
        <translation>依定义</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>a zip archive, as PyTorch and numpy write</source>
        <translation>zip 压缩包（PyTorch 和 numpy 使用的格式）</translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own format</source>
        <translation>ONNX Runtime 专有格式的模型</translation>
    </message>
    <message>
        <source>a GGUF file</source>
        <translation>GGUF 文件</translation>
    </message>
    <message>
        <source>a numpy array</source>
        <translation>numpy 数组</translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation>safetensors 文件，只含权重而没有图</translation>
    </message>
    <message>
        <source>a Python pickle, as PyTorch writes</source>
        <translation>Python pickle（PyTorch 使用的格式）</translation>
    </message>
    <message>
        <source>a gzip archive, which must be unpacked first</source>
        <translation>gzip 压缩包，需先解压</translation>
    </message>
    <message>
        <source>an xz archive, which must be unpacked first</source>
        <translation>xz 压缩包，需先解压</translation>
    </message>
    <message>
        <source>a tar archive, which must be unpacked first</source>
        <translation>tar 归档，需先解包</translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>a JPEG image</source>
        <translation>JPEG 图像</translation>
    </message>
    <message>
        <source>a GIF image</source>
        <translation>GIF 图像</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>可执行程序</translation>
    </message>
    <message>
        <source>text in UTF-16, which must be saved as UTF-8 first</source>
        <translation>UTF-16 文本，需先另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is empty but for blanks and comments</source>
        <translation>只含空白和注释</translation>
    </message>
    <message>
        <source>ONNX in protobuf&apos;s text format, which must be saved in binary first</source>
        <translation>protobuf 文本格式的 ONNX，需先另存为二进制格式</translation>
    </message>
    <message>
        <source>an HTML or XML page, as a failed download leaves</source>
        <translation>HTML 或 XML 页面，常见于下载失败</translation>
    </message>
    <message>
        <source>JSON text</source>
        <translation>JSON 文本</translation>
    </message>
    <message>
        <source>plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>a single ONNX tensor</source>
        <translation>单个 ONNX 张量</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the data itself; fetch that with “git lfs pull”</source>
        <translation>这是 Git LFS 指针，而非数据本身；请用“git lfs pull”获取数据</translation>
    </message>
    <message>
        <source>%1: it cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>“%1” is not of the form domain::Op, as in ai.onnx::Relu or tf::AddV2</source>
        <translation>“%1”不是 domain::Op 的形式（如 ai.onnx::Relu 或 tf::AddV2）</translation>
    </message>
    <message>
        <source>the body uses “%1”, which it does not define</source>
        <translation>主体使用了未定义的“%1”</translation>
    </message>
    <message>
        <source>expected a JSON object with the keys: %1</source>
        <translation>应为含以下键的 JSON 对象：%1</translation>
    </message>
    <message>
        <source>the key “%1” is not one of: %2</source>
        <translation>键“%1”不是以下之一：%2</translation>
    </message>
    <message>
        <source>“%1” takes whole numbers from 1 up</source>
        <translation>“%1”应为从 1 起的整数</translation>
    </message>
    <message>
        <source>“%1” takes a string</source>
        <translation>“%1”应为字符串</translation>
    </message>
    <message>
        <source>“versions” takes the first and the last version, as in [1, 2]</source>
        <translation>“versions”应为起止版本，如 [1, 2]</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>it is of format version %1, which needs a newer opscope; this one reads %2</source>
        <translation>格式版本为 %1，需要更新的 opscope；本程序读取版本 %2</translation>
    </message>
    <message>
        <source>“ops” must be a list of mappings</source>
        <translation>“ops”必须是映射的列表</translation>
    </message>
    <message>
        <source>mapping %1</source>
        <translation>映射 %1</translation>
    </message>
    <message>
        <source>the mapping of %1 needs either “as” or “body”</source>
        <translation>%1 的映射需要“as”或“body”之一</translation>
    </message>
    <message>
        <source>opset %1 is not among those that opscope knows, 1 to %2</source>
        <translation>算子集 %1 不在 opscope 已知的范围（1 到 %2）内</translation>
    </message>
    <message>
        <source>it has no value</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>ONNX has no attributes of the kind “%1”</source>
        <translation>ONNX 没有“%1”类的属性</translation>
    </message>
    <message>
        <source>the model is larger than the 2 GiB that protobuf allows, even without its weights</source>
        <translation>即使不含权重，模型也超出了 protobuf 允许的 2 GiB</translation>
    </message>
    <message>
        <source>it is truncated, or an ONNX model without a graph</source>
        <translation>已被截断，或是没有图的 ONNX 模型</translation>
    </message>
    <message>
        <source>the weight “%1” cannot be read: %2</source>
        <translation>无法读取权重“%1”：%2</translation>
    </message>
    <message>
        <source>%1 weights, such as “%2”, cannot be read: %3</source>
        <translation>无法读取“%2”等 %1 个权重：%3</translation>
    </message>
    <message>
        <source>the function %1 is defined twice</source>
        <translation>函数 %1 定义了两次</translation>
    </message>
    <message>
        <source>a graph is not supported as the default of a function&apos;s attribute</source>
        <translation>不支持以图作为函数属性的默认值</translation>
    </message>
    <message>
        <source>the graph “%1” has two inputs named “%2”</source>
        <translation>图“%1”有两个名为“%2”的输入</translation>
    </message>
    <message>
        <source>the graph “%1” has two weights named “%2”</source>
        <translation>图“%1”有两个名为“%2”的权重</translation>
    </message>
    <message>
        <source>its output “%1” is defined a second time here</source>
        <translation>其输出“%1”在此处重复定义</translation>
    </message>
    <message>
        <source>the model imports no opset for the domain “%1”</source>
        <translation>模型未导入域“%1”的算子集</translation>
    </message>
    <message>
        <source>the attribute “%1” is given twice</source>
        <translation>属性“%1”给出了两次</translation>
    </message>
    <message>
        <source>the attribute “%1” cannot be read: %2</source>
        <translation>无法读取属性“%1”：%2</translation>
    </message>
    <message>
        <source>a tensor of shape %1 holds %2 strings</source>
        <translation>形状为 %1 的张量却含有 %2 个字符串</translation>
    </message>
    <message>
        <source>the %1 of its external data, “%2”, is not a number of bytes</source>
        <translation>其外部数据的 %1“%2”不是字节数</translation>
    </message>
    <message>
        <source>the index %1 lies outside a sparse tensor of shape %2</source>
        <translation>索引 %1 超出了形状为 %2 的稀疏张量</translation>
    </message>
    <message>
        <source>tensors that are split into segments are not supported</source>
        <translation>不支持分段存储的张量</translation>
    </message>
    <message>
        <source>a sparse tensor of shape %1 with %2 values cannot have indices of shape %3</source>
        <translation>形状为 %1、含 %2 个值的稀疏张量，其索引的形状不能为 %3</translation>
    </message>
    <message>
        <source>the data file “%1” is truncated: it has only %2 bytes</source>
        <translation>数据文件“%1”已被截断：只有 %2 字节</translation>
    </message>
    <message>
        <source>the data file “%1” is not in the model&apos;s folder</source>
        <translation>数据文件“%1”不在模型文件夹中</translation>
    </message>
    <message>
        <source>more text follows its end</source>
        <translation>结尾之后还有文本</translation>
    </message>
    <message>
        <source>a number is malformed or out of range</source>
        <translation>某个数字格式错误或超出范围</translation>
    </message>
    <message>
        <source>it is not valid ONNX text: %1</source>
        <translation>不是有效的 ONNX 文本：%1</translation>
    </message>
    <message>
        <source>its element type is not known</source>
        <translation>其元素类型未知</translation>
    </message>
    <message>
        <source>ONNX has no type for %1</source>
        <translation>ONNX 没有与 %1 对应的类型</translation>
    </message>
    <message>
        <source>“%1” is not made by any node</source>
        <translation>“%1”不由任何节点产生</translation>
    </message>
    <message>
        <source>the type of “%1” is not known, and ONNX needs that of every input and output</source>
        <translation>“%1”的类型未知，而 ONNX 需要每个输入和输出的类型</translation>
    </message>
    <message>
        <source>the rank of “%1” is not known, and ONNX needs that of every input and output; giving the inputs&apos; shapes may settle it</source>
        <translation>“%1”的秩未知，而 ONNX 需要每个输入和输出的秩；给定输入的形状或可解决</translation>
    </message>
    <message>
        <source>a TensorFlow op cannot be written as ONNX</source>
        <translation>TensorFlow 算子无法写为 ONNX</translation>
    </message>
    <message>
        <source>it has control edges, which ONNX lacks</source>
        <translation>带有控制边，而 ONNX 没有控制边</translation>
    </message>
    <message>
        <source>it exists and is not an empty folder, and so is left as it is</source>
        <translation>已存在且不是空文件夹，因此保持不变</translation>
    </message>
    <message>
        <source>its model.onnx is the model that is being read, and so will not be overwritten</source>
        <translation>其中的 model.onnx 是正在读取的模型，因此不会被覆盖</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>there is no signature “%1”; the model has none</source>
        <translation>没有签名“%1”；该模型没有任何签名</translation>
    </message>
    <message>
        <source>it is truncated: the model goes on past the end of its %1 bytes</source>
        <translation>已被截断：模型超出了其 %1 字节的末尾</translation>
    </message>
    <message>
        <source>it is damaged: a %1 in it cannot be read</source>
        <translation>已损坏：无法读取其中的某个 %1</translation>
    </message>
    <message>
        <source>it is larger than the 2 GiB that protobuf allows; weights must be external data</source>
        <translation>超出了 protobuf 允许的 2 GiB；权重必须存为外部数据</translation>
    </message>
    <message>
        <source>it nests more than %1 levels deep, which is the limit</source>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>是文件夹，而非文件</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened; open it again</source>
        <translation>“%1”在打开后已更改；请重新打开</translation>
    </message>
    <message>
        <source>it is damaged: the checksum does not match</source>
        <translation>已损坏：校验和不匹配</translation>
    </message>
    <message>
        <source>it is damaged: the lengths of the strings do not add up</source>
        <translation>已损坏：字符串长度之和不符</translation>
    </message>
    <message>
        <source>a slice of %1 at %2 lies outside the shape %3</source>
        <translation>位于 %2、大小为 %1 的切片超出了形状 %3</translation>
    </message>
    <message>
        <source>the slice “%1” is not one of a tensor of shape %2</source>
        <translation>切片“%1”不属于形状为 %2 的张量</translation>
    </message>
    <message>
        <source>a slice of shape %1 is stored as %2</source>
        <translation>形状为 %1 的切片被存储为 %2</translation>
    </message>
    <message>
        <source>its stored slices do not make up the whole</source>
        <translation>存储的切片拼不成完整的张量</translation>
    </message>
    <message>
        <source>it is damaged: it has no header</source>
        <translation>已损坏：没有文件头</translation>
    </message>
    <message>
        <source>it was written on a big-endian machine, which is not supported</source>
        <translation>由大端序机器写入，不受支持</translation>
    </message>
    <message>
        <source>it is not in “%1.index”</source>
        <translation>不在“%1.index”中</translation>
    </message>
    <message>
        <source>it is said to be in shard %1 of %2</source>
        <translation>据记载位于分片 %1，而分片共 %2 个</translation>
    </message>
    <message>
        <source>%1 strings cannot be read from %2 bytes</source>
        <translation>无法从 %2 字节中读出 %1 个字符串</translation>
    </message>
    <message>
        <source>%1: it is truncated: it has only %2 bytes</source>
        <translation>%1：已被截断，只有 %2 字节</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>it has the impossible shape %1</source>
        <translation>其形状 %1 无效</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>已损坏（%1）</translation>
    </message>
    <message>
        <source>a slice has the impossible bound %1</source>
        <translation>某个切片的边界 %1 无效</translation>
    </message>
    <message>
        <source>it is damaged: a block in it is larger than the file</source>
        <translation>已损坏：其中某个块比文件还大</translation>
    </message>
    <message>
        <source>its restore op runs more than %1 nodes</source>
        <translation>其恢复算子运行的节点超过 %1 个</translation>
    </message>
    <message>
        <source>the function “%1” must run “%2”, which it lacks</source>
        <translation>函数“%1”必须运行“%2”，但其中没有该节点</translation>
    </message>
    <message>
        <source>another node has the same name</source>
        <translation>与另一个节点同名</translation>
    </message>
    <message>
        <source>the order of its outputs is not known</source>
        <translation>其输出的顺序未知</translation>
    </message>
    <message>
        <source>it waits for “%1”, which is not in the graph</source>
        <translation>它等待的“%1”不在图中</translation>
    </message>
    <message>
        <source>it is truncated, or has a mistake in its last line: %1</source>
        <translation>已被截断，或最后一行有误：%1</translation>
    </message>
    <message>
        <source>line %1 is not valid in a %2: %3</source>
        <translation>第 %1 行在 %2 中无效：%3</translation>
    </message>
    <message>
        <source>TensorFlow GraphDef (text)</source>
        <translation>TensorFlow GraphDef（文本）</translation>
    </message>
    <message>
        <source>a tensor of %1 strings holds only %2</source>
        <translation>应含 %1 个字符串的张量只有 %2 个</translation>
    </message>
    <message>
        <source>passing the attribute “%1” to the function “%2” is not supported</source>
        <translation>不支持将属性“%1”传给函数“%2”</translation>
    </message>
    <message>
        <source>the element type %1 is not supported</source>
        <translation>不支持元素类型 %1</translation>
    </message>
    <message>
        <source>there is no signature “%1”; the signatures are: %2</source>
        <translation>没有签名“%1”；签名有：%2</translation>
    </message>
    <message>
        <source>it is a SavedModel without a graph</source>
        <translation>这是没有图的 SavedModel</translation>
    </message>
    <message>
        <source>TensorFlow SavedModel (text)</source>
        <translation>TensorFlow SavedModel（文本）</translation>
    </message>
    <message>
        <source>TensorFlow MetaGraph (text)</source>
        <translation>TensorFlow MetaGraph（文本）</translation>
    </message>
    <message>
        <source>it is part of a TensorFlow checkpoint; open its graph, “%1”</source>
        <translation>这是 TensorFlow 检查点的一部分；请打开其图“%1”</translation>
    </message>
    <message>
        <source>it holds the variables of a SavedModel; open the folder “%1”</source>
        <translation>其中是 SavedModel 的变量；请打开文件夹“%1”</translation>
    </message>
    <message>
        <source>it is a TensorFlow checkpoint, which holds variables but no graph; put its .meta file beside it and open that, or restore it into its model in Python and export a SavedModel with tf.saved_model.save(MODEL, FOLDER)</source>
        <translation>这是 TensorFlow 检查点，只含变量而没有图；请将其 .meta 文件放在旁边并打开该文件，或在 Python 中将其恢复到模型，再用 tf.saved_model.save(MODEL, FOLDER) 导出 SavedModel</translation>
    </message>
    <message>
        <source>it is a folder of models; open one of them: %1</source>
        <translation>这是存放多个模型的文件夹；请打开其中之一：%1</translation>
    </message>
    <message>
        <source>it is a folder with no saved_model.pb, saved_model.pbtxt or .meta file in it</source>
        <translation>该文件夹中没有 saved_model.pb、saved_model.pbtxt 或 .meta 文件</translation>
    </message>
    <message>
        <source>the signature&apos;s input “%1” is “%2”, which no node makes</source>
        <translation>签名的输入“%1”是“%2”，但没有节点产生它</translation>
    </message>
    <message>
        <source>stored variables cannot be read: %1</source>
        <translation>无法读取存储的变量：%1</translation>
    </message>
    <message>
        <source>“%1” cannot be read</source>
        <translation>无法读取“%1”</translation>
    </message>
    <message>
        <source>it is stored as %1, but the variable is %2</source>
        <translation>存储为 %1，但变量是 %2</translation>
    </message>
    <message>
        <source>the asset “%1” is not in the model&apos;s folder</source>
        <translation>资源文件“%1”不在模型文件夹中</translation>
    </message>
    <message>
        <source>the asset “%1” is missing</source>
        <translation>缺少资源文件“%1”</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed</source>
        <translation>第 %1 行：引号未闭合</translation>
    </message>
    <message>
        <source>taking the point in “%1” as a decimal point</source>
        <translation>将“%1”中的点视为小数点</translation>
    </message>
    <message>
        <source>line %1: it is not clear which number “%2” is; save the file with decimal points and without thousands separators</source>
        <translation>第 %1 行：无法确定“%2”是哪个数；请以点作小数点、不带千位分隔符保存文件</translation>
    </message>
    <message>
        <source>it holds no numbers</source>
        <translation>不含数字</translation>
    </message>
    <message>
        <source>without the heading above line %1</source>
        <translation>不含第 %1 行之前的表头</translation>
    </message>
    <message>
        <source>without the index in the first column</source>
        <translation>不含第一列的索引</translation>
    </message>
    <message>
        <source>line %1: cell %2 is empty; write nan for a missing number</source>
        <translation>第 %1 行：第 %2 个单元格为空；缺失的数请写 nan</translation>
    </message>
    <message>
        <source>line %1: “%2” is not a number</source>
        <translation>第 %1 行：“%2”不是数字</translation>
    </message>
    <message>
        <source>it mixes numbers with true and false</source>
        <translation>数字与 true 和 false 混用</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; save it as “CSV UTF-8”</source>
        <translation>不是 UTF-8 文本；请另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but line %3 has %4</source>
        <translation>第 %1 行有 %2 个单元格，但第 %3 行有 %4 个</translation>
    </message>
    <message>
        <source>it holds %1, which %2 cannot</source>
        <translation>含有 %2 无法表示的 %1</translation>
    </message>
    <message>
        <source>“%1” must be %2, but is given as %3</source>
        <translation>“%1”必须是 %2，但给定的是 %3</translation>
    </message>
    <message>
        <source>“%1” was converted from %2 to %3</source>
        <translation>“%1”已从 %2 转换为 %3</translation>
    </message>
    <message>
        <source>%1: a folder serves only the inputs without a default, and “%2” is none</source>
        <translation>%1：文件夹只能提供没有默认值的输入，而“%2”不在其列</translation>
    </message>
    <message>
        <source>“%1” must be %2, but is given as a table of %3 by %4 cells</source>
        <translation>“%1”必须是 %2，但给定的是 %3 × %4 的表格</translation>
    </message>
    <message>
        <source>“%1” was read from a table of %2 by %3 cells as %4</source>
        <translation>已从 %2 × %3 的表格将“%1”读取为 %4</translation>
    </message>
    <message>
        <source>it holds %1 arrays, and none is named “%2”</source>
        <translation>含有 %1 个数组，但没有名为“%2”的</translation>
    </message>
    <message>
        <source>%1: the model has only %2 inputs without a default</source>
        <translation>%1：模型只有 %2 个没有默认值的输入</translation>
    </message>
    <message>
        <source>it gives “%1” twice</source>
        <translation>“%1”给出了两次</translation>
    </message>
    <message>
        <source>“%1” is not a literal such as 3, 0.5, true, &quot;text&quot; or [[1, 2], [3, 4]]</source>
        <translation>“%1”不是 3、0.5、true、&quot;text&quot; 或 [[1, 2], [3, 4]] 这样的字面量</translation>
    </message>
    <message>
        <source>the rows of “%1” differ in length</source>
        <translation>“%1”各行的长度不同</translation>
    </message>
    <message>
        <source>its numpy header is damaged or truncated</source>
        <translation>其 numpy 文件头已损坏或被截断</translation>
    </message>
    <message>
        <source>it holds pickled Python objects; save numbers, or strings with astype(str)</source>
        <translation>含有 pickle 序列化的 Python 对象；请保存数字，或用 astype(str) 保存字符串</translation>
    </message>
    <message>
        <source>it holds records or elements of a type that is not supported; save it with astype(float32)</source>
        <translation>含有结构化记录或不支持的元素类型；请用 astype(float32) 保存</translation>
    </message>
    <message>
        <source>a string in it is not valid Unicode</source>
        <translation>其中某个字符串不是有效的 Unicode</translation>
    </message>
    <message>
        <source>it is not a numpy array</source>
        <translation>不是 numpy 数组</translation>
    </message>
    <message>
        <source>it is truncated: shape %1 takes %2 bytes, but only %3 are there</source>
        <translation>已被截断：形状 %1 需要 %2 字节，但只有 %3 字节</translation>
    </message>
    <message>
        <source>it is not an .npz archive, or is truncated</source>
        <translation>不是 .npz 压缩包，或已被截断</translation>
    </message>
    <message>
        <source>it cannot be opened: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>it is larger than the memory limit of %1 MiB</source>
        <translation>超出了 %1 MiB 的内存上限</translation>
    </message>
    <message>
        <source>it is neither a numpy array nor an ONNX tensor</source>
        <translation>既不是 numpy 数组，也不是 ONNX 张量</translation>
    </message>
    <message>
        <source>a sequence holds both %1 and %2</source>
        <translation>某个序列同时包含 %1 和 %2</translation>
    </message>
    <message>
        <source>an optional may hold only a tensor or a sequence</source>
        <translation>可选值只能包含张量或序列</translation>
    </message>
    <message>
        <source>“%1” is larger than the 2 GiB that protobuf allows; write an .npz</source>
        <translation>“%1”超出了 protobuf 允许的 2 GiB；请写为 .npz</translation>
    </message>
    <message>
        <source>a %1 tensor of shape %2 takes %3 bytes, but %4 are stored</source>
        <translation>形状为 %2 的 %1 张量需要 %3 字节，但存储了 %4 字节</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>上一个差异</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>下一个差异</translation>
    </message>
    <message>
        <source>Show in Main Window</source>
        <translation>在主窗口中显示</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>刚打开时</translation>
    </message>
    <message>
        <source>At the present step</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Which form of the open model is compared</source>
        <translation>用已打开模型的哪个状态进行比较</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>The error that one node may make, relative to its result&apos;s scale</source>
        <translation>单个节点允许的误差，相对于其结果的量级</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation>容差(&amp;T)</translation>
    </message>
    <message>
        <source>Comparison with %1 – opscope</source>
        <translation>与 %1 比较 – opscope</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>正在与 %1 比较…</translation>
    </message>
    <message>
        <source>Comparing with %1</source>
        <translation>正在与 %1 比较</translation>
    </message>
    <message>
        <source>The comparison cannot be made: %1</source>
        <translation>无法比较：%1</translation>
    </message>
    <message>
        <source>Nothing is left of “%1” at the present step.</source>
        <translation>“%1”在当前步骤已不存在。</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>正在计算图的布局</translation>
    </message>
    <message>
        <source>The sample for “%1” is %2, which suits both models.</source>
        <translation>“%1”的示例数据为 %2，对两个模型都适用。</translation>
    </message>
    <message>
        <source>Inputs that you have not set are samples.</source>
        <translation>未设置的输入使用示例数据。</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Paired by</source>
        <translation>配对依据</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>自身误差</translation>
    </message>
    <message>
        <source>Total error</source>
        <translation>总误差</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Checked as part of</source>
        <translation>检查时归入</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>This does not depend on the inputs, or did not run.</source>
        <translation>它不依赖输入，或未运行。</translation>
    </message>
    <message>
        <source>total, with what is inherited</source>
        <translation>总误差（含继承）</translation>
    </message>
    <message>
        <source>own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Relative error, in order of execution</source>
        <translation>相对误差，按执行顺序</translation>
    </message>
    <message>
        <source>%1
Own error %2, total error %3</source>
        <translation>%1
自身误差 %2，总误差 %3</translation>
    </message>
    <message>
        <source>Pairs (%L1)</source>
        <translation>配对（%L1）</translation>
    </message>
    <message>
        <source>Unpaired in %1 (%2)</source>
        <translation>%1 中未配对（%2）</translation>
    </message>
    <message>
        <source>The tensors are equal.</source>
        <translation>张量相等。</translation>
    </message>
    <message>
        <source>The tensors agree but for rounding.</source>
        <translation>除舍入误差外，张量一致。</translation>
    </message>
    <message>
        <source>These nodes agree, but were handed operands that differ.</source>
        <translation>这些节点一致，但收到的操作数不同。</translation>
    </message>
    <message>
        <source>These nodes differ by no more than quantising explains.</source>
        <translation>这些节点的差异可由量化解释。</translation>
    </message>
    <message>
        <source>These nodes draw random numbers, which cannot be compared.</source>
        <translation>这些节点产生随机数，无法比较。</translation>
    </message>
    <message>
        <source>These nodes differ.</source>
        <translation>这些节点存在差异。</translation>
    </message>
    <message>
        <source>The tensor of %1 was %2.</source>
        <translation>%1 的张量已%2。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Attributes and weights</source>
        <translation>属性和权重</translation>
    </message>
    <message>
        <source>This tensor of %1 has no partner in %2.</source>
        <translation>%1 的这个张量在 %2 中没有对应项。</translation>
    </message>
    <message>
        <source>Computing the tensors</source>
        <translation>正在计算张量</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Unsupported ops</source>
        <translation>不支持的算子</translation>
    </message>
    <message>
        <source>Stored shapes that disagree</source>
        <translation>存储的形状不一致</translation>
    </message>
    <message>
        <source>Asserts</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>空操作</translation>
    </message>
    <message>
        <source>Nodes with control inputs</source>
        <translation>带控制输入的节点</translation>
    </message>
    <message>
        <source>Treat as %1</source>
        <translation>视为 %1</translation>
    </message>
    <message>
        <source>Define a mapping…</source>
        <translation>定义映射…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>No findings.
Every op is supported, and there are no asserts or control edges.</source>
        <translation>未发现问题。
所有算子均受支持，也没有断言或控制边。</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>made by no node</source>
        <translation>无节点产生</translation>
    </message>
    <message>
        <source>var %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>if false</source>
        <translation>为假时</translation>
    </message>
    <message>
        <source>if true</source>
        <translation>为真时</translation>
    </message>
    <message>
        <source>This graph is empty.</source>
        <translation>此图为空。</translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>前进(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Up to the Caller</source>
        <translation>返回调用方(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to the Change</source>
        <translation>转到更改处(&amp;G)</translation>
    </message>
    <message>
        <source>Open &amp;All Groups</source>
        <translation>展开所有分组(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close All Groups</source>
        <translation>收起所有分组(&amp;C)</translation>
    </message>
    <message>
        <source>Fold Asserts</source>
        <translation>收起断言</translation>
    </message>
    <message>
        <source>Unfold Asserts</source>
        <translation>展开断言</translation>
    </message>
    <message>
        <source>Show Only</source>
        <translation>仅显示</translation>
    </message>
    <message>
        <source>&amp;Ancestors</source>
        <translation>上游节点(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Descendants</source>
        <translation>下游节点(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Neighbours</source>
        <translation>相邻节点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Whole Graph</source>
        <translation>整个图(&amp;W)</translation>
    </message>
    <message>
        <source>Show Only What Is Related to the Selection</source>
        <translation>仅显示与所选内容相关的部分</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>适应整个图(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>适应所选内容(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dim Shape Arithmetic</source>
        <translation>淡化形状运算(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>小地图(&amp;M)</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export Picture of Selection…</source>
        <translation>导出所选内容的图片…</translation>
    </message>
    <message>
        <source>Only the ancestors of %1</source>
        <translation>仅 %1 的上游节点</translation>
    </message>
    <message>
        <source>Only the descendants of %1</source>
        <translation>仅 %1 的下游节点</translation>
    </message>
    <message>
        <source>Only the neighbours of %1</source>
        <translation>仅 %1 的相邻节点</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>Export a Picture of the Selection</source>
        <translation>导出所选内容的图片</translation>
    </message>
    <message>
        <source>Export a Picture of the Graph</source>
        <translation>将图导出为图片</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.pdf *.dot)</source>
        <translation>图片 (*.svg *.png *.pdf *.dot)</translation>
    </message>
    <message>
        <source>Edges that carry no value and only order execution</source>
        <translation>不传递值、仅规定执行顺序的边</translation>
    </message>
    <message>
        <source>Each Assert and NoOp, with everything that exists only to feed it</source>
        <translation>每个 Assert 和 NoOp，以及仅为其提供输入的所有节点</translation>
    </message>
    <message>
        <source>Ops that cannot be run or converted until you map them</source>
        <translation>映射之后才能运行或转换的算子</translation>
    </message>
    <message>
        <source>Control edges (%1)</source>
        <translation>控制边（%1）</translation>
    </message>
    <message>
        <source>Assert, NoOp (%1)</source>
        <translation>Assert、NoOp（%1）</translation>
    </message>
    <message>
        <source>Unsupported (%1)</source>
        <translation>不支持（%1）</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>无法编码图片</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .svg, .png, .pdf or .dot</source>
        <translation>%1：图片名称必须以 .svg、.png、.pdf 或 .dot 结尾</translation>
    </message>
    <message>
        <source>log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Double-click to close it</source>
        <translation>双击以关闭</translation>
    </message>
    <message>
        <source>Double-click to open it</source>
        <translation>双击以打开</translation>
    </message>
    <message>
        <source>On a branch that was not taken</source>
        <translation>位于未执行的分支上</translation>
    </message>
    <message>
        <source>Main graph</source>
        <translation>主图</translation>
    </message>
    <message>
        <source>The size of %1 in every sample and constant</source>
        <translation>%1 在所有示例数据和常量中的大小</translation>
    </message>
    <message>
        <source>a picture has two to four axes, but %1 is wanted</source>
        <translation>图片有二到四个轴，但需要的是 %1</translation>
    </message>
    <message>
        <source>it is not clear where the channels of %1 are; choose a layout</source>
        <translation>无法确定 %1 的通道位置；请选择布局</translation>
    </message>
    <message>
        <source>no picture has %1 channels of %2×%3, as %4 would need</source>
        <translation>%4 需要 %1 个 %2×%3 的通道，没有这样的图片</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>取值 0 到 1</translation>
    </message>
    <message>
        <source>from -1 to 1</source>
        <translation>取值 -1 到 1</translation>
    </message>
    <message>
        <source>normalised with ImageNet&apos;s mean and deviation</source>
        <translation>按 ImageNet 均值和标准差归一化</translation>
    </message>
    <message>
        <source>as BGR less ImageNet&apos;s mean</source>
        <translation>按 BGR 减去 ImageNet 均值</translation>
    </message>
    <message>
        <source>%1 cannot hold a picture %2</source>
        <translation>%1 无法表示%2 的图片</translation>
    </message>
    <message>
        <source>a picture %1 has 3 channels, but %2 is wanted</source>
        <translation>%1 的图片有 3 个通道，但需要的是 %2</translation>
    </message>
    <message>
        <source>a picture %1 wide and %2 high was read as %3, %4</source>
        <translation>宽 %1、高 %2 的图片已读取为 %3，%4</translation>
    </message>
    <message>
        <source>it cannot be read as a picture: %1</source>
        <translation>无法作为图片读取：%1</translation>
    </message>
    <message>
        <source>Set an Input</source>
        <translation>设置输入</translation>
    </message>
    <message>
        <source>Override a Value</source>
        <translation>覆盖值</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>“%1”接受 %2。</translation>
    </message>
    <message>
        <source>Whatever reads “%1” will get this value instead, until you remove the override.</source>
        <translation>在移除覆盖之前，读取“%1”的节点都将改用此值。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Constant</source>
        <translation>常量(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Typed</source>
        <translation>键入(&amp;T)</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Every element:</source>
        <translation>每个元素：</translation>
    </message>
    <message>
        <source>Shape:</source>
        <translation>形状：</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>类型：</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>文件：</translation>
    </message>
    <message>
        <source>Resize:</source>
        <translation>缩放：</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Crop to the middle</source>
        <translation>居中裁剪</translation>
    </message>
    <message>
        <source>Pad with black</source>
        <translation>以黑色填充</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>布局：</translation>
    </message>
    <message>
        <source>By the shape</source>
        <translation>按形状判断</translation>
    </message>
    <message>
        <source>Channels first (NCHW)</source>
        <translation>通道在前（NCHW）</translation>
    </message>
    <message>
        <source>Channels last (NHWC)</source>
        <translation>通道在后（NHWC）</translation>
    </message>
    <message>
        <source>Normalise:</source>
        <translation>归一化：</translation>
    </message>
    <message>
        <source>By the type: 0 to 1 for floats, else 0 to 255</source>
        <translation>按类型：浮点数为 0 到 1，其他为 0 到 255</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 到 1</translation>
    </message>
    <message>
        <source>-1 to 1 (MobileNet, Inception)</source>
        <translation>-1 到 1（MobileNet、Inception）</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation (PyTorch)</source>
        <translation>ImageNet 均值和标准差（PyTorch）</translation>
    </message>
    <message>
        <source>BGR less ImageNet mean (Caffe, Keras ResNet)</source>
        <translation>BGR 减 ImageNet 均值（Caffe、Keras ResNet）</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 到 255</translation>
    </message>
    <message>
        <source>Load Inputs</source>
        <translation>加载输入</translation>
    </message>
    <message>
        <source>Seeded numbers that suit the use: valid token ids, masks of ones.</source>
        <translation>由种子生成、符合用途的数值：有效的 token ID、全 1 的掩码。</translation>
    </message>
    <message>
        <source>One number, word or truth value for the whole tensor.</source>
        <translation>整个张量使用同一个数字、词或布尔值。</translation>
    </message>
    <message>
        <source>Nested lists of numbers, true and false, or quoted strings.</source>
        <translation>由数字、true 和 false 或带引号的字符串组成的嵌套列表。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>bound by an edit</source>
        <translation>已由编辑绑定</translation>
    </message>
    <message>
        <source>not at this step</source>
        <translation>不在此步骤中</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>全为 %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>sample of seed %1</source>
        <translation>种子 %1 的示例</translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation>%1 示例</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未声明</translation>
    </message>
    <message>
        <source>%1
Overridden. Delete removes the override.</source>
        <translation>%1
已覆盖。按 Delete 可移除覆盖。</translation>
    </message>
    <message>
        <source>%1
Overridden, but this step of the conversion does not have it.</source>
        <translation>%1
已覆盖，但转换的这一步中没有它。</translation>
    </message>
    <message>
        <source>%1
The model takes %2.</source>
        <translation>%1
模型接受 %2。</translation>
    </message>
    <message>
        <source>%1
The model takes %2, and does not say of which shape.</source>
        <translation>%1
模型接受 %2，但未声明形状。</translation>
    </message>
    <message>
        <source>Inputs and overrides</source>
        <translation>输入和覆盖</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Remove the selected override, or return the selected input to its sample or default</source>
        <translation>移除所选覆盖，或将所选输入恢复为示例数据或默认值</translation>
    </message>
    <message>
        <source>&amp;Load Inputs…</source>
        <translation>加载输入(&amp;L)…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>New &amp;Samples</source>
        <translation>新的示例数据(&amp;S)</translation>
    </message>
    <message>
        <source>Where the file states no shape, the sample is a scalar. Double-click the shape to set it, as in 80x40, or load inputs.</source>
        <translation>文件未声明形状时，示例数据为标量。双击形状可进行设置（如 80x40），也可加载输入。</translation>
    </message>
    <message>
        <source>Double-click a shape or a value to type another, or drop a file on the window.</source>
        <translation>双击形状或值可修改，也可将文件拖放到窗口。</translation>
    </message>
    <message>
        <source>This model has no inputs.</source>
        <translation>此模型没有输入。</translation>
    </message>
    <message>
        <source>Which input is this file for?</source>
        <translation>此文件用于哪个输入？</translation>
    </message>
    <message>
        <source>%1, opset %2</source>
        <translation>%1，算子集 %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Awaited by</source>
        <translation>等待它的节点</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Input with a default</source>
        <translation>带默认值的输入</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Show values</source>
        <translation>显示值</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>产生方</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>读取方</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>算子集</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Exists only for %1.</source>
        <translation>仅为 %1 而存在。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; leaves this node: %2.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt; 未处理此节点：%2。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已省略</translation>
    </message>
    <message>
        <source>show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>主体</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>Came from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>in the end</source>
        <translation>最终</translation>
    </message>
    <message>
        <source>no node is left of it</source>
        <translation>未留下任何节点</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Notes in the file</source>
        <translation>文件中的备注</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>The text below is that of opset %1.</source>
        <translation>以下文本取自算子集 %1。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Summary and Nodes</source>
        <translation>摘要和节点</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>正在运行模型</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在求值</translation>
    </message>
    <message>
        <source>The assertion does not hold on these inputs: %1</source>
        <translation>断言在这些输入下不成立：%1</translation>
    </message>
    <message>
        <source>The assertion holds on these inputs.</source>
        <translation>断言在这些输入下成立。</translation>
    </message>
    <message>
        <source>The assertion does not fail on these inputs: the branch that would raise it is not taken.</source>
        <translation>断言在这些输入下不会失败：触发它的分支未执行。</translation>
    </message>
    <message>
        <source>It did not run: it is in a body that these inputs do not reach.</source>
        <translation>未运行：它位于这些输入不会到达的主体中。</translation>
    </message>
    <message>
        <source>It did not run: it is on a branch that these inputs do not take.</source>
        <translation>未运行：它位于这些输入不会执行的分支上。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>It has no value: it is in a body that these inputs do not reach.</source>
        <translation>没有值：它位于这些输入不会到达的主体中。</translation>
    </message>
    <message>
        <source>No node of this body reads it. Evaluate the node that calls the body.</source>
        <translation>此主体中没有节点读取它。请对调用该主体的节点求值。</translation>
    </message>
    <message>
        <source>It is in a function that nothing calls.</source>
        <translation>它位于未被调用的函数中。</translation>
    </message>
    <message>
        <source>It fails later in the run: %1</source>
        <translation>在后续运行中失败：%1</translation>
    </message>
    <message>
        <source>The model&apos;s outputs</source>
        <translation>模型的输出</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>a weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>an input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大绝对值</translation>
    </message>
    <message>
        <source>Headroom in float16</source>
        <translation>float16 余量</translation>
    </message>
    <message>
        <source>Executed nodes</source>
        <translation>已执行的节点</translation>
    </message>
    <message>
        <source>&amp;Run or Continue</source>
        <translation>运行或继续(&amp;R)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>单步后退(&amp;K)</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>单步跳过(&amp;O)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>单步进入(&amp;I)</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>单步跳出(&amp;U)</translation>
    </message>
    <message>
        <source>Sto&amp;p and Forget the Run</source>
        <translation>停止并丢弃本次运行(&amp;P)</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>切换断点(&amp;B)</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>移除所有断点</translation>
    </message>
    <message>
        <source>Find First &amp;NaN</source>
        <translation>查找首个 NaN(&amp;N)</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>首个 NaN</translation>
    </message>
    <message>
        <source>Find First In&amp;finity</source>
        <translation>查找首个无穷值(&amp;F)</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>无穷值</translation>
    </message>
    <message>
        <source>Continue the Searc&amp;h</source>
        <translation>继续查找(&amp;H)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Op family</source>
        <translation>算子类别</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>No node makes a NaN before the run fails.</source>
        <translation>运行失败之前没有节点产生 NaN。</translation>
    </message>
    <message>
        <source>No node makes an infinity before the run fails.</source>
        <translation>运行失败之前没有节点产生无穷值。</translation>
    </message>
    <message>
        <source>No node makes a NaN on these inputs.</source>
        <translation>在这些输入下没有节点产生 NaN。</translation>
    </message>
    <message>
        <source>No node makes an infinity on these inputs.</source>
        <translation>在这些输入下没有节点产生无穷值。</translation>
    </message>
    <message>
        <source>NaN source %1 of %2.</source>
        <translation>第 %1 个 NaN 来源，共 %2 个。</translation>
    </message>
    <message>
        <source>Infinity source %1 of %2.</source>
        <translation>第 %1 个无穷值来源，共 %2 个。</translation>
    </message>
    <message>
        <source>Weights and inputs among them: %1.</source>
        <translation>其中的权重和输入：%1。</translation>
    </message>
    <message>
        <source>If it is meant, as in a mask, press F4 for the next.</source>
        <translation>如果是有意为之（如掩码），请按 F4 查看下一个。</translation>
    </message>
    <message>
        <source>Press Ctrl+F5 to run the model, or F10 to step through it. F9 sets a breakpoint on the selected node.</source>
        <translation>按 Ctrl+F5 运行模型，或按 F10 单步执行。按 F9 在所选节点上设置断点。</translation>
    </message>
    <message>
        <source>Node %1 failed. Earlier values are kept.</source>
        <translation>节点 %1 失败。之前的值已保留。</translation>
    </message>
    <message>
        <source>Paused after node %1 of %2.</source>
        <translation>已在第 %1 个节点后暂停，共 %2 个。</translation>
    </message>
    <message>
        <source>Nodes run: %1, in %2 ms.</source>
        <translation>已运行 %1 个节点，耗时 %2 ms。</translation>
    </message>
    <message>
        <source>Steps and breakpoints reach the first %1 only.</source>
        <translation>单步和断点只能到达前 %1 个。</translation>
    </message>
    <message>
        <source>Op or type</source>
        <translation>算子或类型</translation>
    </message>
    <message>
        <source>Named in the message</source>
        <translation>消息中提到</translation>
    </message>
    <message>
        <source>Function %1</source>
        <translation>函数 %1</translation>
    </message>
    <message>
        <source>Subgraph %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>In a name or an op</source>
        <translation>在名称或算子中</translation>
    </message>
    <message>
        <source>Nodes of that op</source>
        <translation>该算子的节点</translation>
    </message>
    <message>
        <source>In a name only</source>
        <translation>仅在名称中</translation>
    </message>
    <message>
        <source>Sizes of an output</source>
        <translation>输出的大小</translation>
    </message>
    <message>
        <source>Its whole shape</source>
        <translation>其完整形状</translation>
    </message>
    <message>
        <source>Its element type</source>
        <translation>其元素类型</translation>
    </message>
    <message>
        <source>An attribute&apos;s value</source>
        <translation>属性的值</translation>
    </message>
    <message>
        <source>Has the attribute</source>
        <translation>具有该属性</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>One, not the other</source>
        <translation>含前者，不含后者</translation>
    </message>
    <message>
        <source>Name, op, shape or a pasted error</source>
        <translation>名称、算子、形状或粘贴的错误消息</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Match</source>
        <translation>上一个匹配项(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Match</source>
        <translation>下一个匹配项(&amp;N)</translation>
    </message>
    <message>
        <source>Select All Matches in the Graph</source>
        <translation>在图中选中所有匹配项</translation>
    </message>
    <message>
        <source>Go to Pasted &amp;Error</source>
        <translation>转到粘贴的错误(&amp;E)</translation>
    </message>
    <message>
        <source>Show What Can Be Searched</source>
        <translation>显示可搜索的内容</translation>
    </message>
    <message>
        <source>Or paste an error from ONNX Runtime, TensorFlow, tf2onnx or TensorRT.</source>
        <translation>也可粘贴 ONNX Runtime、TensorFlow、tf2onnx 或 TensorRT 的错误消息。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Try op:Conv, 56x56 or axis=1</source>
        <translation>试试 op:Conv、56x56 或 axis=1</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 个匹配项</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 个匹配项</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Step through the conversion with F7 and F8 to see what each rewrite changes.</source>
        <translation>用 F7 和 F8 逐步查看转换，了解每次重写的更改。</translation>
    </message>
    <message>
        <source>Drawing the change</source>
        <translation>正在绘制更改</translation>
    </message>
    <message>
        <source>Nodes: %L1 removed, %L2 added, %L3 altered.</source>
        <translation>节点：移除 %L1 个，新增 %L2 个，修改 %L3 个。</translation>
    </message>
    <message>
        <source>No nodes</source>
        <translation>无节点</translation>
    </message>
    <message>
        <source>Step %L1: %2.</source>
        <translation>第 %L1 步：%2。</translation>
    </message>
    <message>
        <source>Going to step %1</source>
        <translation>正在转到第 %1 步</translation>
    </message>
    <message>
        <source>%1 is now treated as %2.</source>
        <translation>现将 %1 视为 %2。</translation>
    </message>
    <message>
        <source>Analysing the model</source>
        <translation>正在分析模型</translation>
    </message>
    <message>
        <source>Skip Rewrite</source>
        <translation>跳过重写</translation>
    </message>
    <message>
        <source>Converting</source>
        <translation>正在转换</translation>
    </message>
    <message>
        <source>Verifying the passes</source>
        <translation>正在验证各 Pass</translation>
    </message>
    <message>
        <source>Step %1 is the first that changes the results.</source>
        <translation>第 %1 步是首个改变结果的步骤。</translation>
    </message>
    <message>
        <source>The pass %1 cannot be verified: %2</source>
        <translation>无法验证 Pass %1：%2</translation>
    </message>
    <message>
        <source>On these inputs, no step changes the results by more than rounding.</source>
        <translation>在这些输入下，各步骤对结果的改变均不超过舍入误差。</translation>
    </message>
    <message>
        <source>The model before any pass.</source>
        <translation>运行任何 Pass 之前的模型。</translation>
    </message>
    <message>
        <source>%1, on a selection</source>
        <translation>%1（仅所选部分）</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>left</source>
        <translation>未处理</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>These inputs do not reach it.</source>
        <translation>这些输入不会到达此处。</translation>
    </message>
    <message>
        <source>That is how the op is evaluated too, so a comparison proves nothing.</source>
        <translation>该算子本就按此方式求值，因此比较不能说明问题。</translation>
    </message>
    <message>
        <source>The outputs stay exactly the same.</source>
        <translation>输出完全不变。</translation>
    </message>
    <message>
        <source>The outputs stay the same, as they must where an op is replaced by its own definition.</source>
        <translation>输出不变；算子被替换为其自身定义时必然如此。</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未检查：%1</translation>
    </message>
    <message>
        <source>The outputs move by %1 of their scale.</source>
        <translation>输出的变化为其量级的 %1。</translation>
    </message>
    <message>
        <source>That is rounding.</source>
        <translation>这属于舍入误差。</translation>
    </message>
    <message>
        <source>Switch On %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>Switch Off %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Previous P&amp;ass</source>
        <translation>上一个 Pass(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Previous Rewrite</source>
        <translation>上一次重写(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Rewrite</source>
        <translation>下一次重写(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pass</source>
        <translation>下一个 Pass(&amp;X)</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>转到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>Convert &amp;Until the Selection Changes</source>
        <translation>转换至所选内容发生变化(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Keep Asserts</source>
        <translation>保留断言(&amp;K)</translation>
    </message>
    <message>
        <source>Keep Asserts</source>
        <translation>保留断言</translation>
    </message>
    <message>
        <source>Strip Asserts</source>
        <translation>去除断言</translation>
    </message>
    <message>
        <source>Restore the &amp;Default Passes</source>
        <translation>恢复默认 Pass(&amp;D)</translation>
    </message>
    <message>
        <source>Restore the Default Passes</source>
        <translation>恢复默认 Pass</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>验证(&amp;V)</translation>
    </message>
    <message>
        <source>Find the First &amp;Bad Step</source>
        <translation>查找首个出错的步骤(&amp;B)</translation>
    </message>
    <message>
        <source>Run the model after each pass on the present inputs, and show how far the results move (F6)</source>
        <translation>在每个 Pass 之后用当前输入运行模型，并显示结果的变化幅度（F6）</translation>
    </message>
    <message>
        <source>Run This Pass Ear&amp;lier</source>
        <translation>提前运行此 Pass(&amp;L)</translation>
    </message>
    <message>
        <source>Run This Pass La&amp;ter</source>
        <translation>推后运行此 Pass(&amp;T)</translation>
    </message>
    <message>
        <source>No later step changes the selection.</source>
        <translation>后续步骤均不改变所选内容。</translation>
    </message>
    <message>
        <source>Restore Rewrite</source>
        <translation>恢复重写</translation>
    </message>
    <message>
        <source>Remove Edit</source>
        <translation>移除编辑</translation>
    </message>
    <message>
        <source>Apply %1 Everywhere</source>
        <translation>全局应用 %1</translation>
    </message>
    <message>
        <source>Apply %1 to the Selection</source>
        <translation>对所选内容应用 %1</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Restore This &amp;Rewrite</source>
        <translation>恢复此重写(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove This Edit</source>
        <translation>移除此编辑(&amp;R)</translation>
    </message>
    <message>
        <source>Skip This &amp;Rewrite</source>
        <translation>跳过此重写(&amp;R)</translation>
    </message>
    <message>
        <source>Appl&amp;y This Pass Everywhere</source>
        <translation>全局应用此 Pass(&amp;Y)</translation>
    </message>
    <message>
        <source>Appl&amp;y This Pass to the Selection Only</source>
        <translation>仅对所选内容应用此 Pass(&amp;Y)</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>正在转换…</translation>
    </message>
    <message>
        <source>The conversion was stopped. Change an option to run it again.</source>
        <translation>转换已停止。更改任一选项可重新运行。</translation>
    </message>
    <message>
        <source>The passes find nothing to change.</source>
        <translation>各 Pass 均未发现可更改之处。</translation>
    </message>
    <message>
        <source>Step of the conversion</source>
        <translation>转换步骤</translation>
    </message>
    <message>
        <source>Of the last run</source>
        <translation>取自上次运行</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Elements of weights, each counted at its first reader</source>
        <translation>权重的元素数，各计入其首个读取方</translation>
    </message>
    <message>
        <source>FLOPs</source>
        <translation>FLOPs</translation>
    </message>
    <message>
        <source>Arithmetic operations; a multiplication and an addition are two</source>
        <translation>算术运算次数；一次乘法加一次加法计为两次</translation>
    </message>
    <message>
        <source>Weight bytes</source>
        <translation>权重字节数</translation>
    </message>
    <message>
        <source>Size of stored tensors, each counted at its first reader</source>
        <translation>存储的张量的大小，各计入其首个读取方</translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation>输出字节数</translation>
    </message>
    <message>
        <source>Size of the tensors that are computed</source>
        <translation>计算所得张量的大小</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Position in the model</source>
        <translation>在模型中的位置</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>How often it is counted; 0 if the outputs do not need it</source>
        <translation>计入的次数；输出不需要它时为 0</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Not exact</source>
        <translation>不精确</translation>
    </message>
    <message>
        <source>This node does not run.</source>
        <translation>此节点不运行。</translation>
    </message>
    <message>
        <source>Not known: there is no rule for the op, or a shape is missing.</source>
        <translation>未知：该算子没有计数规则，或缺少形状。</translation>
    </message>
    <message>
        <source>%1, but not exactly: see the notes below.</source>
        <translation>%1，但不精确：见下方说明。</translation>
    </message>
    <message>
        <source>Copy the Table as CSV</source>
        <translation>将表格复制为 CSV</translation>
    </message>
    <message>
        <source>Save the Table as CSV…</source>
        <translation>将表格保存为 CSV…</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>正在复制表格</translation>
    </message>
    <message>
        <source>Copied the table as CSV; rows: %1.</source>
        <translation>已将表格复制为 CSV，共 %1 行。</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>逗号分隔值 (*.csv)</translation>
    </message>
    <message>
        <source>Filter the nodes, as in a search</source>
        <translation>筛选节点，语法同搜索</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>没有匹配的节点。</translation>
    </message>
    <message>
        <source>No elements</source>
        <translation>无元素</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>The first %1 of %2 channels; slice for the rest</source>
        <translation>%2 个通道中的前 %1 个；其余请用切片查看</translation>
    </message>
    <message>
        <source>Reduced: a pixel shows the largest of its block</source>
        <translation>已缩小：每个像素显示所在块的最大值</translation>
    </message>
    <message>
        <source>Scroll to zoom; double-click for the table</source>
        <translation>滚动以缩放；双击查看表格</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>inf</source>
        <translation>inf</translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation>通道在后</translation>
    </message>
    <message>
        <source>Take the last axis as the channels, as TensorFlow does</source>
        <translation>像 TensorFlow 一样将最后一个轴视为通道</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>No finite numbers</source>
        <translation>没有有限值</translation>
    </message>
    <message>
        <source>Tallest bar: %1</source>
        <translation>最高柱：%1</translation>
    </message>
    <message>
        <source>Show the Difference</source>
        <translation>显示差值</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>A: %1, step %2</source>
        <translation>A：%1，第 %2 步</translation>
    </message>
    <message>
        <source>B: %1, step %2</source>
        <translation>B：%1，第 %2 步</translation>
    </message>
    <message>
        <source>Pin another to see their difference.</source>
        <translation>再固定一个值即可查看两者之差。</translation>
    </message>
    <message>
        <source>Comparing the pinned values</source>
        <translation>正在比较固定的值</translation>
    </message>
    <message>
        <source>B − A</source>
        <translation>B − A</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>项数：%1</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 个 NaN</translation>
    </message>
    <message>
        <source>%1 infinite</source>
        <translation>%1 个无穷值</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Input %1. Double-click to go to its source.</source>
        <translation>输入 %1。双击转到其来源。</translation>
    </message>
    <message>
        <source>magnitude: min %1</source>
        <translation>模：最小 %1</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>std %1</source>
        <translation>标准差 %1</translation>
    </message>
    <message>
        <source>count %1</source>
        <translation>个数 %1</translation>
    </message>
    <message>
        <source>zeros %1</source>
        <translation>零值 %1</translation>
    </message>
    <message>
        <source>NaN %1</source>
        <translation>NaN %1</translation>
    </message>
    <message>
        <source>infinite %1</source>
        <translation>无穷值 %1</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>A slice as numpy writes it, such as 0, :, 2:10 or ..., -1</source>
        <translation>numpy 写法的切片，如 0, :, 2:10 或 ..., -1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Heatmap or Image</source>
        <translation>热力图或图像</translation>
    </message>
    <message>
        <source>Top Elements</source>
        <translation>最值元素</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as .npy or CSV…</source>
        <translation>保存为 .npy 或 CSV…</translation>
    </message>
    <message>
        <source>Open Large</source>
        <translation>放大查看</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>It has no value: its branch was not taken.</source>
        <translation>没有值：其分支未执行。</translation>
    </message>
    <message>
        <source>%1 slice: %2</source>
        <translation>%1 切片：%2</translation>
    </message>
    <message>
        <source>Reading %1 elements…</source>
        <translation>正在读取 %1 个元素…</translation>
    </message>
    <message>
        <source>Preparing a tensor</source>
        <translation>正在准备张量</translation>
    </message>
    <message>
        <source>More than %1 cells cannot be copied. Select fewer, or save them.</source>
        <translation>最多只能复制 %1 个单元格。请少选一些，或改为保存。</translation>
    </message>
    <message>
        <source>Save Tensor</source>
        <translation>保存张量</translation>
    </message>
    <message>
        <source>Save Slice</source>
        <translation>保存切片</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>of largest magnitude</source>
        <translation>绝对值最大</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Outputs and inputs</source>
        <translation>输出和输入</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation>求值(&amp;E)</translation>
    </message>
    <message>
        <source>Evaluate &amp;Automatically</source>
        <translation>自动求值(&amp;A)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Evaluate whenever the selection, the step or an input changes</source>
        <translation>所选内容、步骤或输入变化时即求值</translation>
    </message>
    <message>
        <source>O&amp;verride Value…</source>
        <translation>覆盖值(&amp;V)…</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>覆盖…</translation>
    </message>
    <message>
        <source>Give this tensor a value of your own</source>
        <translation>为此张量指定自定义值</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep this value, to see how another differs from it</source>
        <translation>保留此值，以便查看另一个值与它的差异</translation>
    </message>
    <message>
        <source>Go to Fault</source>
        <translation>转到缺陷</translation>
    </message>
    <message>
        <source>%1 (not at this step)</source>
        <translation>%1（不在此步骤中）</translation>
    </message>
    <message>
        <source>Overridden: %1. &lt;a href=&quot;remove&quot;&gt;Remove&lt;/a&gt;</source>
        <translation>已覆盖：%1。&lt;a href=&quot;remove&quot;&gt;移除&lt;/a&gt;</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Select a node and press F5 to see its values. With nothing selected, F5 runs the whole model.</source>
        <translation>选择节点并按 F5 查看其值。未选择任何内容时，F5 运行整个模型。</translation>
    </message>
    <message>
        <source>Press F5 to evaluate the selection. Only its ancestors run.</source>
        <translation>按 F5 对所选内容求值。只运行其上游节点。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>nodes run: %1</source>
        <translation>已运行节点：%1</translation>
    </message>
    <message>
        <source>sample inputs</source>
        <translation>示例输入</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>按存储值</translation>
    </message>
    <message>
        <source>Dequantised</source>
        <translation>反量化</translation>
    </message>
    <message>
        <source>Iteration or call</source>
        <translation>迭代或调用</translation>
    </message>
    <message>
        <source> of 0–%1</source>
        <translation> / 0–%1</translation>
    </message>
    <message>
        <source>Save the &amp;Recording Script…</source>
        <translation>保存记录脚本(&amp;R)…</translation>
    </message>
    <message>
        <source>Save the Script That Records ONNX Runtime or TensorFlow</source>
        <translation>保存用于记录 ONNX Runtime 或 TensorFlow 的脚本</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Close the group round the selection</source>
        <translation>折叠所选内容所在的分组</translation>
    </message>
    <message>
        <source>Sample models</source>
        <translation>示例模型</translation>
    </message>
    <message>
        <source>a shape of %1 axes is past the limit of %2</source>
        <translation>形状有 %1 个轴，超过上限 %2</translation>
    </message>
    <message>
        <source>not equal, but perhaps folded with other weights</source>
        <translation>不相等，但可能已与其他权重合并</translation>
    </message>
    <message>
        <source>%1, as converted</source>
        <translation>%1（转换后）</translation>
    </message>
    <message>
        <source>weight %1 of %2, as converted</source>
        <translation>%2 的权重 %1（转换后）</translation>
    </message>
    <message>
        <source>no sample can be made for “%1”: %2</source>
        <translation>无法为“%1”生成示例数据：%2</translation>
    </message>
    <message>
        <source>it has more than %1 nodes, with each call counted as its body, which is the limit</source>
        <translation>按函数体计入每次调用后，节点数超过上限 %1</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状计算</translation>
    </message>
    <message>
        <source>a score is NaN or infinite</source>
        <translation>某个得分为 NaN 或无穷大</translation>
    </message>
    <message>
        <source>a sequence cannot have %1 steps, since there are scores for %2</source>
        <translation>序列不能有 %1 步，因为只有 %2 步的得分</translation>
    </message>
    <message>
        <source>%1 paths are asked for, but there are only %2</source>
        <translation>需要 %1 条路径，但只有 %2 条</translation>
    </message>
    <message>
        <source>The most likely sequences of labels that a beam search finds, each as a sparse matrix.</source>
        <translation>束搜索找到的最可能的标签序列，各以稀疏矩阵表示。</translation>
    </message>
    <message>
        <source>The gradient of %1.</source>
        <translation>%1 的梯度。</translation>
    </message>
    <message>
        <source>The axes over which the gradients of two broadcast operands are summed.</source>
        <translation>两个广播操作数的梯度需要求和的轴。</translation>
    </message>
    <message>
        <source>The numbers that quantised integers stand for, given their range.</source>
        <translation>在给定范围下，量化整数所代表的数值。</translation>
    </message>
    <message>
        <source>Replaces the given rows.</source>
        <translation>替换指定的行。</translation>
    </message>
    <message>
        <source>Adds to the given rows.</source>
        <translation>加到指定的行上。</translation>
    </message>
    <message>
        <source>Subtracts from the given rows.</source>
        <translation>从指定的行中减去。</translation>
    </message>
    <message>
        <source>the block is larger than %1</source>
        <translation>该块大于 %1</translation>
    </message>
    <message>
        <source>The block with a given size whose corner is nearest to a given one.</source>
        <translation>大小给定、起点最接近指定位置的块。</translation>
    </message>
    <message>
        <source>Replaces the block whose corner is nearest to a given one.</source>
        <translation>替换起点最接近指定位置的块。</translation>
    </message>
    <message>
        <source>The position of the CPU in a list of devices, or the length of that list.</source>
        <translation>CPU 在设备列表中的位置；若不在其中，则为列表长度。</translation>
    </message>
    <message>
        <source>Joins the strings of each segment.</source>
        <translation>连接每个分段的字符串。</translation>
    </message>
    <message>
        <source>%1: its mapping was not applied: %2</source>
        <translation>%1：其映射未被应用：%2</translation>
    </message>
    <message>
        <source>it has more than %1 nodes, weights and other parts, which is the limit</source>
        <translation>节点、权重及其他部分的总数超过上限 %1</translation>
    </message>
    <message>
        <source>taking line %1 as numbers, although it may be a heading that counts the columns</source>
        <translation>第 %1 行按数字读取，但它也可能是列编号表头</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the memory limit of %1 MiB</source>
        <translation>解压后超过 %1 MiB 的内存上限</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Overrides are not applied in a comparison.</source>
        <translation>比较时不应用覆盖值。</translation>
    </message>
    <message>
        <source>Own error %1, total error %2: %3.</source>
        <translation>自身误差 %1，总误差 %2：%3。</translation>
    </message>
    <message>
        <source>Own error %1, total error %2. On the same operands, %3.</source>
        <translation>自身误差 %1，总误差 %2。操作数相同时，%3。</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>在 %1 中，%2。</translation>
    </message>
    <message>
        <source>%1 outputs</source>
        <translation>%1 个输出</translation>
    </message>
    <message>
        <source>%1 far inputs</source>
        <translation>%1 个远端输入</translation>
    </message>
    <message>
        <source>%1 far uses</source>
        <translation>%1 处远端使用</translation>
    </message>
    <message>
        <source>waits for %1 nodes</source>
        <translation>等待 %1 个节点</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 nodes, %2 weights</source>
        <translation>%1 个节点，%2 个权重</translation>
    </message>
    <message>
        <source>The model ran, and yields no value.</source>
        <translation>模型已运行，但不产生任何值。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>&amp;Kept values:</source>
        <translation>保留的值(&amp;K)：</translation>
    </message>
    <message>
        <source>For the runs of one model, and for a comparison. What does not fit is computed again.</source>
        <translation>用于一个模型的各次运行以及比较。放不下的值会重新计算。</translation>
    </message>
    <message>
        <source>&amp;Largest tensor:</source>
        <translation>最大张量(&amp;L)：</translation>
    </message>
    <message>
        <source>A node whose result would be larger fails before it takes the memory.</source>
        <translation>结果更大的节点会在占用内存之前失败。</translation>
    </message>
    <message>
        <source>&amp;Memory…</source>
        <translation>内存(&amp;M)…</translation>
    </message>
    <message>
        <source>By op</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>channel&apos;s min</source>
        <translation>通道最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Scale each</source>
        <translation>逐通道缩放</translation>
    </message>
    <message>
        <source>Show three channels as one image in colour</source>
        <translation>将三个通道显示为一幅彩色图像</translation>
    </message>
    <message>
        <source>Give each channel the whole range of colours</source>
        <translation>让每个通道使用完整的色阶</translation>
    </message>
    <message>
        <source>This value (%1) holds no tensor.</source>
        <translation>此值（%1）不含张量。</translation>
    </message>
    <message>
        <source>P&amp;in Value</source>
        <translation>固定值(&amp;I)</translation>
    </message>
    <message>
        <source>Multiplies by a constant.</source>
        <translation>乘以一个常数。</translation>
    </message>
    <message>
        <source>Multiplies by alpha and adds beta.</source>
        <translation>乘以 alpha 再加上 beta。</translation>
    </message>
    <message>
        <source>Multiplies an NCHW image by a constant and adds a bias to each channel.</source>
        <translation>将 NCHW 图像乘以一个常数，并为每个通道加上偏置。</translation>
    </message>
    <message>
        <source>Keeps what is above alpha, and makes the rest zero.</source>
        <translation>保留大于 alpha 的值，其余置零。</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which opset %3 does not have</source>
        <translation>无法将 %1 映射到 %2，因为 opset %3 中没有它</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which opscope does not know; did you mean %3?</source>
        <translation>无法将 %1 映射到 opscope 未知的 %2；是否指 %3？</translation>
    </message>
    <message>
        <source>the string cannot be decoded as %1: %2</source>
        <translation>该字符串无法按 %1 解码：%2</translation>
    </message>
    <message>
        <source>a JPEG file has no fourth channel</source>
        <translation>JPEG 文件没有第四个通道</translation>
    </message>
    <message>
        <source>a picture of under 8 pixels a side cannot be shrunk while it is decoded</source>
        <translation>边长不足 8 像素的图片无法在解码时缩小</translation>
    </message>
    <message>
        <source>the string is no JPEG or PNG file; give the input such a file</source>
        <translation>该字符串不是 JPEG 或 PNG 文件；请为输入提供这样的文件</translation>
    </message>
    <message>
        <source>the string is no whole WAV file of 16-bit PCM; give the input such a file</source>
        <translation>该字符串不是完整的 16 位 PCM WAV 文件；请为输入提供这样的文件</translation>
    </message>
    <message>
        <source>The pixels of a JPEG or PNG file.</source>
        <translation>JPEG 或 PNG 文件的像素。</translation>
    </message>
    <message>
        <source>The samples of a WAV file, and their rate.</source>
        <translation>WAV 文件的采样值及其采样率。</translation>
    </message>
    <message>
        <source>a string is not in web-safe Base64, which has “-” and “_” for “+” and “/”</source>
        <translation>有字符串不是 URL 安全的 Base64（以“-”和“_”代替“+”和“/”）</translation>
    </message>
    <message>
        <source>a field without quotes holds a quote or a line break</source>
        <translation>未加引号的字段中含有引号或换行符</translation>
    </message>
    <message>
        <source>a quoted field does not end with a quote before its delimiter</source>
        <translation>带引号的字段在分隔符前没有以引号结束</translation>
    </message>
    <message>
        <source>record %1 has %2 fields, not %3</source>
        <translation>记录 %1 有 %2 个字段，而不是 %3 个</translation>
    </message>
    <message>
        <source>record %1 lacks field %2, which has no default</source>
        <translation>记录 %1 缺少字段 %2，且该字段没有默认值</translation>
    </message>
    <message>
        <source>Writes bytes in web-safe Base64.</source>
        <translation>将字节写成 URL 安全的 Base64。</translation>
    </message>
    <message>
        <source>Reads bytes from web-safe Base64.</source>
        <translation>从 URL 安全的 Base64 读出字节。</translation>
    </message>
    <message>
        <source>The columns of comma-separated records.</source>
        <translation>逗号分隔记录的各列。</translation>
    </message>
    <message>
        <source>Nodes that do not convert to ONNX</source>
        <translation>无法转换为 ONNX 的节点</translation>
    </message>
    <message>
        <source>Checking the conversion</source>
        <translation>正在检查转换</translation>
    </message>
    <message>
        <source>Show Passes That &amp;Change Nothing</source>
        <translation>显示没有改动的 Pass(&amp;C)</translation>
    </message>
    <message>
        <source>The file states no shape for “%1”, so its sample is a scalar. You can set the shape under Inputs.</source>
        <translation>文件未声明“%1”的形状，因此其示例数据为标量。可在“输入”中设置形状。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>If it is not set, it is %1.</source>
        <translation>未设置时为 %1。</translation>
    </message>
    <message>
        <source>%1 holds the weights of an open model, and so will not be overwritten</source>
        <translation>%1 存有已打开模型的权重，因此不会被覆盖</translation>
    </message>
    <message>
        <source>%1 is read-only, and so will not be overwritten</source>
        <translation>%1 是只读文件，因此不会被覆盖</translation>
    </message>
    <message>
        <source>%1: it cannot be written: %2; it needs at least %3 bytes</source>
        <translation>%1：无法写入：%2；至少需要 %3 字节</translation>
    </message>
    <message>
        <source>the models cannot be compared: no input of one is an input of the other, by name or by type</source>
        <translation>无法比较这两个模型：无论按名称还是按类型，它们都没有共同的输入</translation>
    </message>
    <message>
        <source>opscope caps the scores and then masks them, as the standard says. ONNX Runtime masks first, so that masked keys keep some weight</source>
        <translation>opscope 按标准先对分数限幅再加掩码。ONNX Runtime 先加掩码，因此被掩盖的键仍保留一些权重</translation>
    </message>
    <message>
        <source>for qk_matmul_output_mode 1, opscope gives the scores after the cap and before the mask. ONNX Runtime gives them after the mask and before the cap</source>
        <translation>qk_matmul_output_mode 为 1 时，opscope 给出限幅之后、掩码之前的分数。ONNX Runtime 给出掩码之后、限幅之前的分数</translation>
    </message>
    <message>
        <source>for qk_matmul_output_mode 0, opscope and ONNX Runtime give the scores before the cap. ONNX&apos;s reference gives them after it</source>
        <translation>qk_matmul_output_mode 为 0 时，opscope 和 ONNX Runtime 给出限幅之前的分数。ONNX 参考实现给出限幅之后的分数</translation>
    </message>
    <message>
        <source>every key of a query is masked. opscope gives NaN there, as ONNX&apos;s reference does; a runtime may give zeros or the mean of the values</source>
        <translation>某个查询的所有键都被掩盖。opscope 与 ONNX 参考实现一样在该处给出 NaN；运行时可能给出零或各值的平均值</translation>
    </message>
    <message>
        <source>a backward slice that ends at %1 is empty by the standard and in opscope. ONNX Runtime goes on to the first element</source>
        <translation>按标准以及在 opscope 中，终点为 %1 的反向切片为空。ONNX Runtime 会一直取到第一个元素</translation>
    </message>
    <message>
        <source>the tensor is empty, and ONNX Runtime then passes over an axis that counts from the back</source>
        <translation>张量为空，此时 ONNX Runtime 会忽略从后往前计数的轴</translation>
    </message>
    <message>
        <source>the mean of nothing is NaN in opscope, and 0 in ONNX Runtime</source>
        <translation>空集的平均值在 opscope 中为 NaN，在 ONNX Runtime 中为 0</translation>
    </message>
    <message>
        <source>a sequence has length 0. Its last states are zero in opscope; the standard is silent, and a runtime may give the initial ones</source>
        <translation>某个序列的长度为 0。在 opscope 中其最终状态为零；标准未作规定，运行时可能给出初始状态</translation>
    </message>
    <message>
        <source>opscope divides in float16 and rounds to the nearest level, as the standard says. For float16, ONNX Runtime often gives the level next to it</source>
        <translation>opscope 按标准以 float16 做除法并舍入到最近的量化级。对于 float16，ONNX Runtime 常给出相邻的量化级</translation>
    </message>
    <message>
        <source>an infinity becomes the largest %1 in opscope and ONNX Runtime. Before opset 24, the standard makes it NaN</source>
        <translation>在 opscope 和 ONNX Runtime 中，无穷大变为最大的 %1。在算子集 24 之前，标准规定其变为 NaN</translation>
    </message>
    <message>
        <source>it has no condition input, so the standard ignores its body&apos;s condition. opscope and ONNX Runtime obey it</source>
        <translation>它没有条件输入，因此标准忽略其循环体的条件。opscope 和 ONNX Runtime 则遵从该条件</translation>
    </message>
    <message>
        <source>with a seed, opscope draws the same numbers in every iteration. ONNX Runtime draws new ones</source>
        <translation>给定种子时，opscope 在每次迭代中抽取相同的数。ONNX Runtime 会抽取新的数</translation>
    </message>
    <message>
        <source>post_transform 1 is the softmax and 2 the logistic function, by the standard and in opscope. ONNX Runtime swaps them</source>
        <translation>按标准以及在 opscope 中，post_transform 为 1 表示 softmax，为 2 表示 logistic 函数。ONNX Runtime 将二者对调</translation>
    </message>
    <message>
        <source>opscope applies post_transform to a single score, as the standard says. ONNX Runtime skips it</source>
        <translation>opscope 按标准对单个分数也应用 post_transform。ONNX Runtime 会跳过它</translation>
    </message>
    <message>
        <source>the list of axes is empty. opscope and ONNX&apos;s reference remove no axis; ONNX Runtime removes all of size 1</source>
        <translation>轴列表为空。opscope 和 ONNX 参考实现不移除任何轴；ONNX Runtime 移除所有大小为 1 的轴</translation>
    </message>
    <message>
        <source>opscope and ONNX Runtime take the largest weighted corner of any sample. Other runtimes take the largest interpolated sample</source>
        <translation>opscope 和 ONNX Runtime 取所有采样点中加权后最大的角点。其他运行时取最大的插值采样值</translation>
    </message>
    <message>
        <source>a window holds a NaN. opscope gives NaN; ONNX Runtime may pass over it</source>
        <translation>某个窗口含有 NaN。opscope 给出 NaN；ONNX Runtime 可能忽略它</translation>
    </message>
    <message>
        <source>the last window goes past the padding. opscope counts nothing there, as PyTorch does; before opset 19, ONNX Runtime divides by the whole window</source>
        <translation>最后一个窗口超出了填充。opscope 与 PyTorch 一样不计入超出部分；在算子集 19 之前，ONNX Runtime 除以整个窗口</translation>
    </message>
    <message>
        <source>opscope counts each axis&apos;s own padding. From opset 19, ONNX Runtime takes another axis&apos;s for the end of an axis, and divides by another number</source>
        <translation>opscope 计入各轴自己的填充。从算子集 19 起，ONNX Runtime 在轴的末端使用另一个轴的填充，因而除数不同</translation>
    </message>
    <message>
        <source>ONNX Runtime counts the indices within output_shape. ONNX&apos;s reference counts within the shape that the attributes imply, and pads; opscope does so if no pool of output_shape gives them</source>
        <translation>ONNX Runtime 在 output_shape 内计算索引。ONNX 参考实现在属性所隐含的形状内计算，然后填充；若对 output_shape 做池化得不到这些索引，opscope 也这样做</translation>
    </message>
    <message>
        <source>%1 times %2 is %3 in float32, as in opscope and ONNX Runtime. ONNX&apos;s shape inference and its reference get one less</source>
        <translation>在 float32 中 %1 乘以 %2 等于 %3，opscope 和 ONNX Runtime 即如此。ONNX 的形状推断和参考实现得到的值小 1</translation>
    </message>
    <message>
        <source>opscope aligns the corners of the fractional size, as this test of ONNX&apos;s means. ONNX Runtime aligns those of the rounded size</source>
        <translation>opscope 按此 ONNX 测试的本意，以带小数的大小对齐角点。ONNX Runtime 以取整后的大小对齐</translation>
    </message>
    <message>
        <source>opscope, ONNX Runtime and PyTorch align the corners of the rounded size. ONNX&apos;s reference aligns those of the fractional size</source>
        <translation>opscope、ONNX Runtime 和 PyTorch 以取整后的大小对齐角点。ONNX 参考实现以带小数的大小对齐</translation>
    </message>
    <message>
        <source>for a size of 1, opscope and ONNX Runtime read coordinate 0. ONNX&apos;s reference reads -0.5, and PyTorch the middle</source>
        <translation>大小为 1 时，opscope 和 ONNX Runtime 读取坐标 0。ONNX 参考实现读取 -0.5，PyTorch 读取中点</translation>
    </message>
    <message>
        <source>a position is a tie between two elements. opscope and ONNX Runtime decide it in float32; ONNX&apos;s reference, in float64, picks the other</source>
        <translation>某个位置恰在两个元素正中。opscope 和 ONNX Runtime 以 float32 判定；ONNX 参考实现以 float64 判定，选中另一个</translation>
    </message>
    <message>
        <source>opscope rounds interpolated integers to the nearest, as ONNX&apos;s reference does. ONNX Runtime rounds them towards zero</source>
        <translation>opscope 与 ONNX 参考实现一样将插值得到的整数就近舍入。ONNX Runtime 向零舍入</translation>
    </message>
    <message>
        <source>the result has the size of the input. opscope resamples it, as the standard says; ONNX Runtime copies it</source>
        <translation>结果与输入大小相同。opscope 按标准重新采样；ONNX Runtime 直接复制</translation>
    </message>
    <message>
        <source>with SAME padding, opscope pads for the dilated window, as the standard says. ONNX Runtime refuses such a convolution, and pads a pool as if it had no dilation</source>
        <translation>使用 SAME 填充时，opscope 按标准为膨胀后的窗口填充。ONNX Runtime 拒绝这样的卷积，并把池化当作没有膨胀来填充</translation>
    </message>
    <message>
        <source>the window is larger than the padded input. By the standard and in opscope the result is empty; ONNX Runtime may give one window, or fail</source>
        <translation>窗口大于填充后的输入。按标准以及在 opscope 中结果为空；ONNX Runtime 可能给出一个窗口，也可能失败</translation>
    </message>
    <message>
        <source>with SAME padding and a stride beyond the window, opscope starts at the first element. ONNX Runtime may start further in</source>
        <translation>使用 SAME 填充且步长大于窗口时，opscope 从第一个元素开始。ONNX Runtime 可能从更靠内的位置开始</translation>
    </message>
    <message>
        <source>with ceil_mode and VALID padding, opscope and ONNX Runtime round the size up. ONNX&apos;s reference rounds it down</source>
        <translation>使用 ceil_mode 和 VALID 填充时，opscope 和 ONNX Runtime 将大小向上取整。ONNX 参考实现向下取整</translation>
    </message>
    <message>
        <source>with SAME padding and a stride beyond the window, opscope gives the input&apos;s size times the stride, as the standard says. ONNX Runtime gives less</source>
        <translation>使用 SAME 填充且步长大于窗口时，opscope 按标准给出输入大小乘以步长。ONNX Runtime 给出的更小</translation>
    </message>
    <message>
        <source>with SAME padding, opscope and ONNX Runtime give the input&apos;s size times the stride. ONNX&apos;s shape inference adds output_padding to that</source>
        <translation>使用 SAME 填充时，opscope 和 ONNX Runtime 给出输入大小乘以步长。ONNX 的形状推断还会加上 output_padding</translation>
    </message>
    <message>
        <source>Nodes that compute the same as another are merged with it: %1</source>
        <translation>与另一节点计算相同的节点已与之合并：%1</translation>
    </message>
    <message>
        <source>Asserts that will run whatever becomes of the nodes that wait for them: %1</source>
        <translation>无论等待它们的节点如何都会运行的断言：%1</translation>
    </message>
    <message>
        <source>The asserts are removed with their subgraphs, %1 nodes in all</source>
        <translation>断言连同其子图一并移除，共 %1 个节点</translation>
    </message>
    <message>
        <source>the dimension “%1” is %2 in “%3” but %4 in “%5”; the shapes that are shown before a run take it to be one size</source>
        <translation>维度“%1”在“%3”中为 %2，而在“%5”中为 %4；运行前显示的形状将其视为同一大小</translation>
    </message>
    <message>
        <source>Inputs of “%1” that were only passed on: %2</source>
        <translation>“%1”中仅被转发的输入：%2</translation>
    </message>
    <message>
        <source>the weights would go to %1, which another model may use; remove that file, or choose another name</source>
        <translation>权重将写入 %1，而其他模型可能在使用它；请删除该文件或另选名称</translation>
    </message>
    <message>
        <source>it has more than %1 strings, which is the limit</source>
        <translation>字符串超过 %1 个，已达上限</translation>
    </message>
    <message>
        <source>the archive is truncated or damaged: %1</source>
        <translation>压缩包被截断或已损坏：%1</translation>
    </message>
    <message>
        <source>it holds several SavedModels; unpack it, and open one of them: %1</source>
        <translation>其中含有多个 SavedModel；请解压后打开其中之一：%1</translation>
    </message>
    <message>
        <source>its “%1” of %2 bytes would take more than half of the room that is left in %3</source>
        <translation>其中的“%1”有 %2 字节，将占用 %3 剩余空间的一半以上</translation>
    </message>
    <message>
        <source>taking its commas as decimal ones</source>
        <translation>将其中的逗号视为小数点</translation>
    </message>
    <message>
        <source>line %1 is empty, and may be a gap or missing values; remove it, or write %2 in each cell</source>
        <translation>第 %1 行为空，可能是间隔，也可能是缺失值；请删除该行，或在每个单元格中写入 %2</translation>
    </message>
    <message>
        <source>%1; it looks like %2</source>
        <translation>%1；它看起来像%2</translation>
    </message>
    <message>
        <source>Nodes on which runtimes differ</source>
        <translation>各运行时结果不一致的节点</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of %1×%2</source>
        <translation>内存不足，无法容纳 %1×%2 的图片</translation>
    </message>
    <message>
        <source>from 0 to %1</source>
        <translation>从 0 到 %1</translation>
    </message>
    <message>
        <source>a picture of %1×%2 is larger than the memory limit of %3 MiB</source>
        <translation>%1×%2 的图片超过了 %3 MiB 的内存上限</translation>
    </message>
    <message>
        <source>it is truncated: the picture goes on past the end of its %1 bytes</source>
        <translation>文件被截断：图片超出了其 %1 字节的末尾</translation>
    </message>
    <message>
        <source>its pixels are floating-point numbers; save them as .npy</source>
        <translation>其像素为浮点数；请另存为 .npy</translation>
    </message>
    <message>
        <source>the colours under a TIFF file&apos;s transparency cannot be read; save it as PNG</source>
        <translation>无法读取 TIFF 文件透明区域下的颜色；请另存为 PNG</translation>
    </message>
    <message>
        <source>Draw samples from the next seed</source>
        <translation>用下一个种子生成示例数据</translation>
    </message>
    <message>
        <source>New Samples</source>
        <translation>新的示例数据</translation>
    </message>
    <message>
        <source>Replace the values that you gave the inputs with samples?</source>
        <translation>要用示例数据替换您为输入提供的值吗？</translation>
    </message>
    <message>
        <source>&amp;Replace Them</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>%1: the converted model draws other random numbers than %2, even with a seed</source>
        <translation>%1：转换后的模型抽取的随机数与 %2 不同，即使给定种子也是如此</translation>
    </message>
    <message>
        <source>the output “%1” is written with rank %2, which it has for the given inputs</source>
        <translation>输出“%1”按秩 %2 写出，这是它在给定输入下的秩</translation>
    </message>
    <message>
        <source>Assert</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>%1, which turns %2 into %3</source>
        <translation>%1，这使 %2 变为 %3</translation>
    </message>
    <message>
        <source>the model has no outputs, and %1 needs one</source>
        <translation>模型没有输出，而 %1 需要一个</translation>
    </message>
    <message>
        <source>nodes that could not be converted to %1: %2
  %3</source>
        <translation>无法转换为 %1 的节点：%2
  %3</translation>
    </message>
    <message>
        <source>the attribute “%1” is ignored, as %2 ignores one that it does not know. It may be from a newer version</source>
        <translation>属性“%1”被忽略，%2 同样会忽略不认识的属性。它可能来自较新的版本</translation>
    </message>
    <message>
        <source>%1 keeps channels in blocks whose size the file does not state; have ONNX Runtime save the model at the level ORT_ENABLE_EXTENDED</source>
        <translation>%1 按块存放通道，但文件未说明块的大小；请让 ONNX Runtime 以 ORT_ENABLE_EXTENDED 级别保存模型</translation>
    </message>
    <message>
        <source>the border and the size do not fit an image of %1</source>
        <translation>边框和大小不适合 %1 的图像</translation>
    </message>
    <message>
        <source>alpha × tanh(beta × x).</source>
        <translation>alpha × tanh(beta × x)。</translation>
    </message>
    <message>
        <source>alpha × softplus(beta × x).</source>
        <translation>alpha × softplus(beta × x)。</translation>
    </message>
    <message>
        <source>Cuts a border off an NCHW image, or a window of a given size out of it.</source>
        <translation>裁去 NCHW 图像的边框，或从中裁出给定大小的窗口。</translation>
    </message>
    <message>
        <source>The forerunner of Slice with its bounds as inputs.</source>
        <translation>Slice 的前身，以输入给出边界。</translation>
    </message>
    <message>
        <source>past_sequence_length is supported only for one token at a time, with cache_indirection</source>
        <translation>past_sequence_length 仅在每次一个词元且带有 cache_indirection 时受支持</translation>
    </message>
    <message>
        <source>%1 on quantised tensors.</source>
        <translation>作用于量化张量的 %1。</translation>
    </message>
    <message>
        <source>opscope makes the chosen experts&apos; weights add up to 1 although the attribute says not to, as ONNX Runtime does on a CPU</source>
        <translation>尽管属性另有规定，opscope 仍像 CPU 上的 ONNX Runtime 那样使所选专家的权重之和为 1</translation>
    </message>
    <message>
        <source>Sends each token through the k experts that its router scores highest, and mixes their results.</source>
        <translation>将每个词元送入路由器评分最高的 k 个专家，并混合其结果。</translation>
    </message>
    <message>
        <source>A mixture of experts whose weights are quantised.</source>
        <translation>权重已量化的混合专家。</translation>
    </message>
    <message>
        <source>the input is %1 and the scale %2. ONNX Runtime takes that only before opset 17, and gives the scale&apos;s type</source>
        <translation>输入为 %1，而缩放为 %2。ONNX Runtime 仅在算子集 17 之前接受这种情况，并给出缩放的类型</translation>
    </message>
    <message>
        <source>A matrix product with weights in one of the 4-bit formats of bitsandbytes.</source>
        <translation>权重采用 bitsandbytes 某种 4 位格式的矩阵乘积。</translation>
    </message>
    <message>
        <source>Picks from a table that is quantised block by block, and gives floats.</source>
        <translation>从按块量化的表中选取，并给出浮点数。</translation>
    </message>
    <message>
        <source>each of its tensors must come with a scale and a zero point</source>
        <translation>它的每个张量都必须带有缩放和零点</translation>
    </message>
    <message>
        <source>MaxPool with the channels last.</source>
        <translation>通道在最后的 MaxPool。</translation>
    </message>
    <message>
        <source>The standard&apos;s op, with the integer types of opset 21 in an older file.</source>
        <translation>标准算子，在较旧的文件中使用算子集 21 的整数类型。</translation>
    </message>
    <message>
        <source>An LSTM with quantised weights, which quantises its input and its state by their own ranges.</source>
        <translation>权重已量化的 LSTM，按输入和状态各自的范围对其量化。</translation>
    </message>
    <message>
        <source>it has both pads and auto_pad, which the standard forbids. opscope and ONNX Runtime go by auto_pad</source>
        <translation>它同时带有 pads 和 auto_pad，这是标准所禁止的。opscope 和 ONNX Runtime 以 auto_pad 为准</translation>
    </message>
    <message>
        <source>it returns more than the states of its %1</source>
        <translation>它返回的不止其 %1 的状态</translation>
    </message>
    <message>
        <source>Loop becomes %1</source>
        <translation>Loop 变为 %1</translation>
    </message>
    <message>
        <source>%1 loses the pads that auto_pad overrules</source>
        <translation>%1 去掉被 auto_pad 覆盖的 pads</translation>
    </message>
    <message>
        <source>Constants that equal another are merged with it: %1</source>
        <translation>与另一常量相等的常量已合并：%1</translation>
    </message>
    <message>
        <source>its axis is %1, and not a scalar. TensorFlow takes any tensor of one element</source>
        <translation>它的轴是 %1，不是标量。TensorFlow 接受任何只有一个元素的张量</translation>
    </message>
    <message>
        <source>ONNX cannot hash strings</source>
        <translation>ONNX 无法对字符串求哈希</translation>
    </message>
    <message>
        <source>ONNX cannot say how many digits a number is written with</source>
        <translation>ONNX 无法指定数字书写的位数</translation>
    </message>
    <message>
        <source>ONNX cannot cut a string within a character</source>
        <translation>ONNX 无法在一个字符内部切分字符串</translation>
    </message>
    <message>
        <source>%1 fails whenever its branch is taken: %2</source>
        <translation>只要走到其分支，%1 就会失败：%2</translation>
    </message>
    <message>
        <source>“%1” can no longer be fed: ONNX has no input whose default is computed</source>
        <translation>“%1”不能再被馈入：ONNX 没有默认值由计算得出的输入</translation>
    </message>
    <message>
        <source>“%1” is not an input, so nothing can be fed back to it</source>
        <translation>“%1”不是输入，因此无法向它回馈</translation>
    </message>
    <message>
        <source>the model has no output “%1” that is a tensor</source>
        <translation>模型没有名为“%1”的张量输出</translation>
    </message>
    <message>
        <source>“%1” with ones</source>
        <translation>“%1”填 1</translation>
    </message>
    <message>
        <source>“%1” by counting</source>
        <translation>“%1”按顺序计数</translation>
    </message>
    <message>
        <source>“%1” with zeros</source>
        <translation>“%1”填 0</translation>
    </message>
    <message>
        <source>an empty cache (inputs: %1)</source>
        <translation>空缓存（输入数：%1）</translation>
    </message>
    <message>
        <source>filled in to suit “%1”: %2</source>
        <translation>已按“%1”补全：%2</translation>
    </message>
    <message>
        <source>outputs fed back: %1</source>
        <translation>回馈的输出：%1</translation>
    </message>
    <message>
        <source>“logits” is %1, which holds no scores for the next token</source>
        <translation>“logits”是 %1，其中没有下一个词元的得分</translation>
    </message>
    <message>
        <source>the likeliest next token is %1</source>
        <translation>最可能的下一个词元是 %1</translation>
    </message>
    <message>
        <source>there is no next turn, as no output is fed back and no input is a sound</source>
        <translation>没有下一轮，因为没有输出被回馈，也没有输入是声音</translation>
    </message>
    <message>
        <source>the model imports no opset for the domain “%1”; as in ONNX Runtime, the newest counts</source>
        <translation>模型未导入域“%1”的算子集；与 ONNX Runtime 一样，以最新的为准</translation>
    </message>
    <message>
        <source>it is stored as %1, and reshaped as it is restored</source>
        <translation>它以 %1 存储，恢复时会改变形状</translation>
    </message>
    <message>
        <source>it is not an .npy, .npz, ONNX .pb or CSV file, nor a picture or a sound by its name</source>
        <translation>它不是 .npy、.npz、ONNX .pb 或 CSV 文件，从名称看也不是图片或声音</translation>
    </message>
    <message>
        <source>%1 is no signal of one channel or of the file&apos;s %2; a spectrogram must be given as a tensor</source>
        <translation>%1 不是单声道或该文件的 %2 声道信号；频谱图必须以张量给出</translation>
    </message>
    <message>
        <source>it cannot be read as sound: %1</source>
        <translation>无法作为声音读取：%1</translation>
    </message>
    <message>
        <source>it cannot be resampled from %1 to %2 Hz: %3</source>
        <translation>无法从 %1 Hz 重采样到 %2 Hz：%3</translation>
    </message>
    <message>
        <source>sound is given as floats, but %1 is wanted</source>
        <translation>声音以浮点数给出，但需要的是 %1</translation>
    </message>
    <message>
        <source>the rate must be from 1 to %1 Hz, and the window positive</source>
        <translation>采样率必须在 1 到 %1 Hz 之间，且窗口必须为正</translation>
    </message>
    <message>
        <source>it is %1 s long, and has no sound at %2 s</source>
        <translation>它长 %1 秒，在 %2 秒处没有声音</translation>
    </message>
    <message>
        <source>%1 cannot hold a window of %2 samples</source>
        <translation>%1 容纳不了 %2 个采样点的窗口</translation>
    </message>
    <message>
        <source>%1 s to %2 s of a sound of %3 s was read at %4 Hz as %5</source>
        <translation>已将 %3 秒声音中的 %1 秒至 %2 秒以 %4 Hz 读为 %5</translation>
    </message>
    <message>
        <source>resampled from %1 Hz</source>
        <translation>由 %1 Hz 重采样</translation>
    </message>
    <message>
        <source>with its %1 channels averaged</source>
        <translation>取其 %1 个声道的平均</translation>
    </message>
    <message>
        <source>with %1 zeros after its end</source>
        <translation>末尾补 %1 个零</translation>
    </message>
    <message>
        <source>Rate:</source>
        <translation>采样率：</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件相同</translation>
    </message>
    <message>
        <source>Start:</source>
        <translation>起点：</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Window:</source>
        <translation>窗口：</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>个采样点</translation>
    </message>
    <message>
        <source>As much as fits</source>
        <translation>尽可能多</translation>
    </message>
    <message>
        <source>At the next turn:</source>
        <translation>下一轮：</translation>
    </message>
    <message>
        <source>No output feeds it</source>
        <translation>不由任何输出馈入</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>Tensors, pictures and sounds (*.npy *.npz *.pb *.csv *.tsv *.txt *.png *.webp *.tif *.tiff *.jpg *.jpeg *.bmp *.gif *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;All files (*)</source>
        <translation>张量、图片和声音 (*.npy *.npz *.pb *.csv *.tsv *.txt *.png *.webp *.tif *.tiff *.jpg *.jpeg *.bmp *.gif *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;所有文件 (*)</translation>
    </message>
    <message>
        <source>An .npy, .npz, ONNX .pb or CSV file, a picture or a sound.</source>
        <translation>.npy、.npz、ONNX .pb 或 CSV 文件，图片或声音。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1（%2 秒处）</translation>
    </message>
    <message>
        <source>last turn&apos;s %1</source>
        <translation>上一轮的 %1</translation>
    </message>
    <message>
        <source>filled in</source>
        <translation>已补全</translation>
    </message>
    <message>
        <source>Give the selected input a sample, a constant, typed values, a file, a picture or a sound</source>
        <translation>为所选输入提供样本、常量、键入的值、文件、图片或声音</translation>
    </message>
    <message>
        <source>Next T&amp;urn</source>
        <translation>下一轮(&amp;U)</translation>
    </message>
    <message>
        <source>Feed the outputs back, and go on to the next token or the next window of sound (Ctrl+G)</source>
        <translation>回馈输出，并转到下一个词元或下一个声音窗口 (Ctrl+G)</translation>
    </message>
    <message>
        <source>&amp;First Turn</source>
        <translation>第一轮(&amp;F)</translation>
    </message>
    <message>
        <source>No value leaves these nodes on these inputs.</source>
        <translation>对于这些输入，没有值离开这些节点。</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Slice to zoom; double-click for the table</source>
        <translation>切片以放大；双击查看表格</translation>
    </message>
    <message>
        <source>ONNX&apos;s LSTM does not quantise its state, and so gives slightly other numbers</source>
        <translation>ONNX 的 LSTM 不量化其状态，因此结果略有不同</translation>
    </message>
    <message>
        <source>A waveform needs an axis and finite numbers</source>
        <translation>波形需要一个轴和有限的数值</translation>
    </message>
    <message>
        <source>nothing in the pattern makes %1</source>
        <translation>模式中没有任何内容生成 %1</translation>
    </message>
    <message>
        <source>the pattern lacks %1 before “%2”</source>
        <translation>模式在“%2”之前缺少 %1</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Writes a loop over a recurrent cell as RNN, GRU or LSTM, for which runtimes have fast kernels.</source>
        <translation>把循环单元上的循环写成 RNN、GRU 或 LSTM，运行时对它们有快速内核。</translation>
    </message>
    <message>
        <source>Gives loops trip counts and scan outputs, and removes unused results, so that they carry less.</source>
        <translation>为循环加上迭代次数和扫描输出，并移除未使用的结果，使其携带更少的数据。</translation>
    </message>
    <message>
        <source>Writes a convolution between SpaceToBatchND and its reverse as a dilated one, which copies nothing.</source>
        <translation>把 SpaceToBatchND 及其逆操作之间的卷积写成空洞卷积，从而无需复制。</translation>
    </message>
    <message>
        <source>Moves zero padding into the Conv after it, which saves a copy.</source>
        <translation>把零填充移入其后的 Conv，省去一次复制。</translation>
    </message>
    <message>
        <source>Moves batch normalisation, scales and biases into the weights of the layer before them, where they cost nothing.</source>
        <translation>把批归一化、缩放和偏置并入前一层的权重，使其不再有开销。</translation>
    </message>
    <message>
        <source>Works out shape arithmetic, with symbols for the open sizes, so that runtimes know shapes early.</source>
        <translation>用符号表示未定大小并算出形状运算，使运行时能尽早得知形状。</translation>
    </message>
    <message>
        <source>Makes one node of reshapes, casts, slices or pads in a row, which saves copies.</source>
        <translation>把连续的变形、类型转换、切片或填充合为一个节点，省去复制。</translation>
    </message>
    <message>
        <source>Removes casts, reshapes and arithmetic that change nothing and only cost time.</source>
        <translation>移除不改变任何内容、只耗费时间的类型转换、变形和算术运算。</translation>
    </message>
    <message>
        <source>Removes nodes that only pass a value on, since they hide patterns from later passes.</source>
        <translation>移除只传递值的节点，因为它们会妨碍后续步骤识别模式。</translation>
    </message>
    <message>
        <source>Brings old and non-standard ONNX ops to the target opset, since a file has only one.</source>
        <translation>把旧的和非标准的 ONNX 算子转到目标算子集，因为一个文件只有一个算子集。</translation>
    </message>
    <message>
        <source>LayerNorm</source>
        <translation>LayerNorm</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>RMSNorm</source>
        <translation>RMSNorm</translation>
    </message>
    <message>
        <source>GroupNorm</source>
        <translation>GroupNorm</translation>
    </message>
    <message>
        <source>GELU</source>
        <translation>GELU</translation>
    </message>
    <message>
        <source>SiLU</source>
        <translation>SiLU</translation>
    </message>
    <message>
        <source>Swish</source>
        <translation>Swish</translation>
    </message>
    <message>
        <source>Hard swish</source>
        <translation>Hard swish</translation>
    </message>
    <message>
        <source>Mish</source>
        <translation>Mish</translation>
    </message>
    <message>
        <source>Rotary embedding</source>
        <translation>旋转位置编码</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>嵌入层</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性层</translation>
    </message>
    <message>
        <source>Conv block</source>
        <translation>卷积块</translation>
    </message>
    <message>
        <source>ConvTranspose block</source>
        <translation>转置卷积块</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Resize</translation>
    </message>
    <message>
        <source>Squeeze-excite</source>
        <translation>挤压激励</translation>
    </message>
    <message>
        <source>LSTM cell</source>
        <translation>LSTM 单元</translation>
    </message>
    <message>
        <source>GRU cell</source>
        <translation>GRU 单元</translation>
    </message>
    <message>
        <source>Gated activation</source>
        <translation>门控激活</translation>
    </message>
    <message>
        <source>Dot-product attention</source>
        <translation>点积注意力</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>前馈网络</translation>
    </message>
    <message>
        <source>Transformer layer</source>
        <translation>Transformer 层</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>残差块</translation>
    </message>
    <message>
        <source>Removes the branches that a known condition does not take, as they never run.</source>
        <translation>移除已知条件不会进入的分支，因为它们从不运行。</translation>
    </message>
    <message>
        <source>Turns TensorFlow&apos;s branches and loops into If and Loop, which is how ONNX says them.</source>
        <translation>把 TensorFlow 的分支和循环变成 ONNX 所用的 If 和 Loop。</translation>
    </message>
    <message>
        <source>Replaces TensorFlow&apos;s lists by tensors or sequences, which runtimes have.</source>
        <translation>把 TensorFlow 的列表换成运行时支持的张量或序列。</translation>
    </message>
    <message>
        <source>Replaces TensorFlow&apos;s ops by those of ONNX that mean the same.</source>
        <translation>把 TensorFlow 的算子换成含义相同的 ONNX 算子。</translation>
    </message>
    <message>
        <source>Turns variables and constant tables into weights, and writes into data flow, since ONNX has no state.</source>
        <translation>把变量和常量表变成权重，把写入变成数据流，因为 ONNX 没有状态。</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>预处理 %1</translation>
    </message>
    <message>
        <source>stride %1</source>
        <translation>步长 %1</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 通道</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 特征</translation>
    </message>
    <message>
        <source>Shapes and constants</source>
        <translation>形状和常量</translation>
    </message>
    <message>
        <source>Replaces ops by what your mappings say they mean, since no runtime knows them.</source>
        <translation>按您的映射替换算子，因为没有运行时认识它们。</translation>
    </message>
    <message>
        <source>Computes now what does not depend on the inputs, so that no run has to.</source>
        <translation>提前算出不依赖输入的部分，运行时便无需再算。</translation>
    </message>
    <message>
        <source>Replaces calls of functions by their bodies, so that later passes see one graph.</source>
        <translation>用函数体替换函数调用，使后续步骤面对的是一张图。</translation>
    </message>
    <message>
        <source>Removes what no output needs, which makes the file smaller.</source>
        <translation>移除任何输出都不需要的内容，使文件更小。</translation>
    </message>
    <message>
        <source>Removes asserts, no-ops and needless control edges, which ONNX lacks, keeping the order of writes.</source>
        <translation>移除 ONNX 所没有的断言、空操作和多余的控制边，并保持写入顺序。</translation>
    </message>
    <message>
        <source>%1 constants become weights</source>
        <translation>%1 个常量变为权重</translation>
    </message>
    <message>
        <source>With these inputs: %1</source>
        <translation>使用当前输入时：%1</translation>
    </message>
    <message>
        <source>Graphviz failed on %1 of the open groups; there, edges may run through boxes</source>
        <translation>Graphviz 在 %1 个已展开的组上失败；那里的边可能穿过方框</translation>
    </message>
    <message>
        <source>Fold Casts, &amp;Quantising and Work on Constants</source>
        <translation>折叠类型转换、量化和常量处理(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>从左到右(&amp;L)</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1，有差异</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>%1 more layers</source>
        <translation>另外 %1 层</translation>
    </message>
    <message>
        <source>Its ops, attributes or weights&apos; shapes differ from those of most layers</source>
        <translation>其算子、属性或权重形状与多数层不同</translation>
    </message>
    <message>
        <source>It holds a finding</source>
        <translation>其中有一项发现</translation>
    </message>
    <message>
        <source>The last run failed or made a NaN in it</source>
        <translation>上次运行在其中失败或产生了 NaN</translation>
    </message>
    <message>
        <source>The current step changed it</source>
        <translation>当前步骤更改了它</translation>
    </message>
    <message>
        <source>Click to show it; [ and ] go from layer to layer</source>
        <translation>单击以显示；[ 和 ] 可逐层切换</translation>
    </message>
    <message>
        <source>last turn&apos;s outputs</source>
        <translation>上一轮的输出</translation>
    </message>
    <message>
        <source>various</source>
        <translation>各不相同</translation>
    </message>
    <message>
        <source>Short names of sizes</source>
        <translation>大小的简称</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>当前 %1</translation>
    </message>
    <message>
        <source>%1 of several shapes</source>
        <translation>多种形状的 %1</translation>
    </message>
    <message>
        <source>Notes in the file (%1)</source>
        <translation>文件中的备注（%1）</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>The first of %L1 rewrites.</source>
        <translation>%L1 次改写中的第一次。</translation>
    </message>
    <message>
        <source>That is too many to draw here.</source>
        <translation>数量太多，无法在此绘制。</translation>
    </message>
    <message>
        <source>%1, %2 rewrites</source>
        <translation>%1，%2 次改写</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，%2 次</translation>
    </message>
    <message>
        <source>For example: %1.</source>
        <translation>例如：%1。</translation>
    </message>
    <message>
        <source>Step &amp;Group by Group</source>
        <translation>逐组步进(&amp;G)</translation>
    </message>
    <message>
        <source>Let F7 and F8 go over a whole group of rewrites</source>
        <translation>让 F7 和 F8 一次跨过一整组改写</translation>
    </message>
    <message>
        <source>Group Rewrites by &amp;Block</source>
        <translation>按块对改写分组(&amp;B)</translation>
    </message>
    <message>
        <source>The model as it was opened. Press F8 to begin.</source>
        <translation>刚打开时的模型。按 F8 开始。</translation>
    </message>
    <message>
        <source>%1 rewritten</source>
        <translation>%1 已改写</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>%1 folded</source>
        <translation>%1 已折叠</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>Outside the blocks</source>
        <translation>块之外</translation>
    </message>
    <message>
        <source>%L1 nodes left as they are</source>
        <translation>%L1 个节点保持原样</translation>
    </message>
    <message>
        <source>Models and recordings (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel *.npz);;All files (*)</source>
        <translation>模型和记录 (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel *.npz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Clipped int8</source>
        <translation>被截断的 int8</translation>
    </message>
    <message>
        <source>TensorFlow Lite, calibrated on dim pictures so that others clip</source>
        <translation>TensorFlow Lite，用暗图校准，其他图片会被截断</translation>
    </message>
    <message>
        <source>Caffe block</source>
        <translation>Caffe 模块</translation>
    </message>
    <message>
        <source>Caffe, with layers that work in place and pooling that rounds up</source>
        <translation>Caffe，含原地计算的层和向上取整的池化</translation>
    </message>
    <message>
        <source>the sample cannot be unpacked to %1</source>
        <translation>无法将示例解压到 %1</translation>
    </message>
    <message>
        <source>%1, zero point %2</source>
        <translation>%1，零点 %2</translation>
    </message>
    <message>
        <source>scale of the result</source>
        <translation>结果的缩放因子</translation>
    </message>
    <message>
        <source>scale of %1</source>
        <translation>%1 的缩放因子</translation>
    </message>
    <message>
        <source>it needs a “min_size”, and a “max_size” for each or for none</source>
        <translation>需要“min_size”，且“max_size”要么一一对应，要么完全不给</translation>
    </message>
    <message>
        <source>it has %1 boxes, but scores for %2</source>
        <translation>有 %1 个框，但得分对应 %2 个</translation>
    </message>
    <message>
        <source>its weights are missing; put the .caffemodel beside the network, or name it with --weights</source>
        <translation>缺少权重；请将 .caffemodel 放在网络文件旁，或用 --weights 指定</translation>
    </message>
    <message>
        <source>a weight is %1, but must be %2</source>
        <translation>某个权重为 %1，但必须是 %2</translation>
    </message>
    <message>
        <source>Replaces Caffe&apos;s layers by ONNX&apos;s ops.</source>
        <translation>用 ONNX 算子替换 Caffe 的层。</translation>
    </message>
    <message>
        <source>it needs one coefficient for each input</source>
        <translation>每个输入都需要一个系数</translation>
    </message>
    <message>
        <source>its axes are out of range</source>
        <translation>它的轴超出范围</translation>
    </message>
    <message>
        <source>it has more than %1 steps to write out</source>
        <translation>需要展开的步数超过 %1</translation>
    </message>
    <message>
        <source>“%1” needs a valid number for each axis</source>
        <translation>“%1”的每个轴都需要一个有效的数</translation>
    </message>
    <message>
        <source>its last window lies outside the picture</source>
        <translation>最后一个窗口位于图像之外</translation>
    </message>
    <message>
        <source>it is still a %1 op</source>
        <translation>它仍是 %1 算子</translation>
    </message>
    <message>
        <source>%1 computes on real numbers, between DequantizeLinear and QuantizeLinear</source>
        <translation>%1 在 DequantizeLinear 和 QuantizeLinear 之间按实数计算</translation>
    </message>
    <message>
        <source>Replaces TensorFlow Lite&apos;s ops by those of ONNX and TensorFlow.</source>
        <translation>用 ONNX 和 TensorFlow 的算子替换 TensorFlow Lite 的算子。</translation>
    </message>
    <message>
        <source>its input must not be negative</source>
        <translation>它的输入不能为负</translation>
    </message>
    <message>
        <source>it mixes quantised numbers with others</source>
        <translation>它混用了量化数和其他数</translation>
    </message>
    <message>
        <source>this op is not supported on such quantised numbers</source>
        <translation>此算子不支持这种量化数</translation>
    </message>
    <message>
        <source>“%1” must have one scale</source>
        <translation>“%1”必须只有一个缩放因子</translation>
    </message>
    <message>
        <source>%1 scales do not fit %2</source>
        <translation>%1 个缩放因子与 %2 不符</translation>
    </message>
    <message>
        <source>%1 scales do not fit %2 channels</source>
        <translation>%1 个缩放因子与 %2 个通道不符</translation>
    </message>
    <message>
        <source>with scales that are powers of two, the result must have the larger one</source>
        <translation>缩放因子为 2 的幂时，结果必须取较大的那个</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>它除以了零</translation>
    </message>
    <message>
        <source>its inputs must have the scale and the zero point of its result</source>
        <translation>它的输入必须与结果有相同的缩放因子和零点</translation>
    </message>
    <message>
        <source>the picture is empty</source>
        <translation>图像为空</translation>
    </message>
    <message>
        <source>the bias is %1, but there are %2 channels</source>
        <translation>偏置为 %1，但有 %2 个通道</translation>
    </message>
    <message>
        <source>its gates differ in size</source>
        <translation>它的各个门大小不一</translation>
    </message>
    <message>
        <source>its input&apos;s scale, times beta, is too small</source>
        <translation>输入的缩放因子乘以 beta 后太小</translation>
    </message>
    <message>
        <source>its sum of exponentials overflows</source>
        <translation>它的指数之和溢出</translation>
    </message>
    <message>
        <source>this op is not supported on quantised numbers</source>
        <translation>此算子不支持量化数</translation>
    </message>
    <message>
        <source>this op takes the type of its result from a TensorFlow Lite file</source>
        <translation>此算子的结果类型取自 TensorFlow Lite 文件</translation>
    </message>
    <message>
        <source>“%1” must be positive</source>
        <translation>“%1”必须为正</translation>
    </message>
    <message>
        <source>it takes a matrix of seeds with at most 32 columns, and numbers</source>
        <translation>它接受至多 32 列的种子矩阵和数值</translation>
    </message>
    <message>
        <source>it would make more than %1 strings</source>
        <translation>它会生成超过 %1 个字符串</translation>
    </message>
    <message>
        <source>it takes two or three uint64, and gives integers of 32 or 64 bits</source>
        <translation>它接受两个或三个 uint64，并给出 32 位或 64 位整数</translation>
    </message>
    <message>
        <source>its rank must divide its %1 filters</source>
        <translation>它的秩必须整除其 %1 个滤波器</translation>
    </message>
    <message>
        <source>it needs a gap that is not negative for each axis</source>
        <translation>每个轴都需要一个非负的间隔</translation>
    </message>
    <message>
        <source>quantised ops now compute on real numbers, and so may round to a neighbouring integer</source>
        <translation>量化算子现在按实数计算，因此可能舍入到相邻的整数</translation>
    </message>
    <message>
        <source>it is not a Caffe model with weights</source>
        <translation>它不是带权重的 Caffe 模型</translation>
    </message>
    <message>
        <source>it is in Caffe&apos;s first syntax; upgrade it with upgrade_net_proto_text or upgrade_net_proto_binary</source>
        <translation>它使用 Caffe 最早的语法；请用 upgrade_net_proto_text 或 upgrade_net_proto_binary 升级</translation>
    </message>
    <message>
        <source>it is not a model that opscope reads; it looks like %1</source>
        <translation>它不是 opscope 能读取的模型；看起来是%1</translation>
    </message>
    <message>
        <source>it is not a model of ONNX, TensorFlow, TensorFlow Lite or Caffe</source>
        <translation>它不是 ONNX、TensorFlow、TensorFlow Lite 或 Caffe 模型</translation>
    </message>
    <message>
        <source>it is a TensorFlow Lite model that is truncated or damaged</source>
        <translation>它是被截断或已损坏的 TensorFlow Lite 模型</translation>
    </message>
    <message>
        <source>its data lies past the end of the file, which is truncated</source>
        <translation>它的数据超出文件末尾，文件已被截断</translation>
    </message>
    <message>
        <source>“%1” has no entry %2</source>
        <translation>“%1”没有第 %2 项</translation>
    </message>
    <message>
        <source>it shares its state with an earlier node, which is not supported</source>
        <translation>它与前面的节点共用状态，这不受支持</translation>
    </message>
    <message>
        <source>it writes “%1”, which has a value already</source>
        <translation>它写入的“%1”已经有值</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>its options are damaged</source>
        <translation>它的选项已损坏</translation>
    </message>
    <message>
        <source>quantisation by blocks is not supported</source>
        <translation>不支持分块量化</translation>
    </message>
    <message>
        <source>its %1 scales and %2 zero points do not fit its shape</source>
        <translation>它的 %1 个缩放因子和 %2 个零点与其形状不符</translation>
    </message>
    <message>
        <source>a scale or a zero point is out of range</source>
        <translation>某个缩放因子或零点超出范围</translation>
    </message>
    <message>
        <source>its strings are damaged</source>
        <translation>它的字符串已损坏</translation>
    </message>
    <message>
        <source>its sparse layout is damaged</source>
        <translation>它的稀疏布局已损坏</translation>
    </message>
    <message>
        <source>its element type, number %1, is not supported</source>
        <translation>不支持它的元素类型（编号 %1）</translation>
    </message>
    <message>
        <source>weights in another file are not supported</source>
        <translation>不支持位于其他文件中的权重</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>缩放因子 %1，零点 %2</translation>
    </message>
    <message>
        <source>%1 scales %2, zero point %3</source>
        <translation>%1 个缩放因子 %2，零点 %3</translation>
    </message>
    <message>
        <source>Quantised</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>%1 个被截断</translation>
    </message>
    <message>
        <source>See, convert and run ONNX, TensorFlow, TFLite and Caffe.</source>
        <translation>查看、转换并运行 ONNX、TensorFlow、TFLite 和 Caffe 模型。</translation>
    </message>
    <message>
        <source>Compare with &amp;My Runtime…</source>
        <translation>与我的运行时比较(&amp;M)…</translation>
    </message>
    <message>
        <source>Compare with My Runtime</source>
        <translation>与我的运行时比较</translation>
    </message>
    <message>
        <source>Runs the model in your runtime, with its optimisations on. If that goes wrong, finds the first wrong tensor and the optimiser at fault.</source>
        <translation>在开启优化的情况下用您的运行时运行模型。如果出错，则找出第一个错误的张量和导致错误的优化器。</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;duce the Fault…</source>
        <translation>缩减故障(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Profile in My Runtime…</source>
        <translation>在我的运行时中分析性能(&amp;P)…</translation>
    </message>
    <message>
        <source>Profile in My Runtime</source>
        <translation>在我的运行时中分析性能</translation>
    </message>
    <message>
        <source>Colours the graph by the time that your runtime takes for each node, on the present inputs.</source>
        <translation>按您的运行时在当前输入下每个节点的耗时为图着色。</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>分析(&amp;F)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>Colour by &amp;Numbers from a File…</source>
        <translation>按文件中的数值着色(&amp;N)…</translation>
    </message>
    <message>
        <source>Open Numbers for the Nodes</source>
        <translation>打开节点的数值</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Optional: gets a test&apos;s folder, and its exit status takes the runtime&apos;s place</source>
        <translation>可选：接收测试文件夹，以其退出状态代替运行时</translation>
    </message>
    <message>
        <source>Reduce the Fault</source>
        <translation>缩减故障</translation>
    </message>
    <message>
        <source>Looks for the fewest nodes and the smallest inputs that still fail in the same way.</source>
        <translation>寻找仍以相同方式失败的最少节点和最小输入。</translation>
    </message>
    <message>
        <source>Re&amp;duce</source>
        <translation>缩减(&amp;D)</translation>
    </message>
    <message>
        <source>Co&amp;mmand</source>
        <translation>命令(&amp;M)</translation>
    </message>
    <message>
        <source>Models and workspaces (*.onnx *.pb *.pbtxt *.meta *.tflite *.task *.prototxt *.caffemodel *.keras *.h5 *.pt2 *.zip *.tar *.gz *.tgz *.opscope);;All files (*)</source>
        <translation>模型和工作区 (*.onnx *.pb *.pbtxt *.meta *.tflite *.task *.prototxt *.caffemodel *.keras *.h5 *.pt2 *.zip *.tar *.gz *.tgz *.opscope);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Only %1 reads this file, and that may run code which is in it. If you trust the file, your Python exports it to a cache, and opscope opens that.</source>
        <translation>只有 %1 能读取此文件，读取时可能运行其中的代码。如果您信任此文件，您的 Python 会将其导出到缓存，再由 opscope 打开。</translation>
    </message>
    <message>
        <source>&amp;Export and Open</source>
        <translation>导出并打开(&amp;E)</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>a target needs a line that begins with “title:”, and one for each op</source>
        <translation>目标需要一行以“title:”开头，并且每个算子一行</translation>
    </message>
    <message>
        <source>it must give an op, and its first and last version</source>
        <translation>必须给出算子及其最早和最晚的版本</translation>
    </message>
    <message>
        <source>“%1” is not of the form T=float32|float16</source>
        <translation>“%1”不是 T=float32|float16 的形式</translation>
    </message>
    <message>
        <source>%1 takes the opsets from %2 to %3, and not %4</source>
        <translation>%1 支持算子集 %2 到 %3，不支持 %4</translation>
    </message>
    <message>
        <source>%1 does not have %2</source>
        <translation>%1 没有 %2</translation>
    </message>
    <message>
        <source>%1 has %2, but not as opset %3 defines it</source>
        <translation>%1 有 %2，但不是算子集 %3 所定义的版本</translation>
    </message>
    <message>
        <source>these types together</source>
        <translation>这些类型的组合</translation>
    </message>
    <message>
        <source>%1 has %2, but not for %3</source>
        <translation>%1 有 %2，但不支持 %3</translation>
    </message>
    <message>
        <source>Inside, they first part at %1 against %2: %3.</source>
        <translation>在内部，它们最先在 %1 与 %2 处出现分歧：%3。</translation>
    </message>
    <message>
        <source>The error grows most at %1: from %2 to %3 of the scale.</source>
        <translation>误差在 %1 处增长最多：从尺度的 %2 增至 %3。</translation>
    </message>
    <message>
        <source>%1 does not run %2.</source>
        <translation>%1 无法运行 %2。</translation>
    </message>
    <message>
        <source>%1 has no kernel for %2 of opset %3 on %4; skip the pass legalize to write it for another runtime</source>
        <translation>%1 没有算子集 %3 中 %2 在 %4 上的内核；若要为其他运行时写出，请跳过 legalize</translation>
    </message>
    <message>
        <source>“%1” changes %2: %3</source>
        <translation>“%1”%2发生变化：%3</translation>
    </message>
    <message>
        <source>the model has %1 inputs, so say which one takes the folder of pictures</source>
        <translation>模型有 %1 个输入，请指明哪一个使用图片文件夹</translation>
    </message>
    <message>
        <source>%1: it has %2 samples, and another input&apos;s folder has %3</source>
        <translation>%1：其中有 %2 个样本，而另一个输入的文件夹有 %3 个</translation>
    </message>
    <message>
        <source>Since the outputs agree, no other tensor was looked at.</source>
        <translation>由于输出一致，未检查其他张量。</translation>
    </message>
    <message>
        <source>The fault stays with optimisations off.</source>
        <translation>关闭优化后故障依然存在。</translation>
    </message>
    <message>
        <source>With optimisations off, it goes wrong in another way.</source>
        <translation>关闭优化后，以另一种方式出错。</translation>
    </message>
    <message>
        <source>The fault goes with optimisations off, but no optimiser that can be named is its cause.</source>
        <translation>关闭优化后故障消失，但原因不是任何可指名的优化器。</translation>
    </message>
    <message>
        <source>The fault goes when %1 is switched off.</source>
        <translation>关闭 %1 后故障消失。</translation>
    </message>
    <message>
        <source>Both sides ran the model&apos;s conversion to ONNX.</source>
        <translation>双方运行的都是模型转换成的 ONNX。</translation>
    </message>
    <message>
        <source>%1 runs only a %2 file as it was opened</source>
        <translation>%1 只能运行保持打开时原样的 %2 文件</translation>
    </message>
    <message>
        <source>the input “%1” is no tensor, and cannot be passed to a runtime</source>
        <translation>输入“%1”不是张量，无法传给运行时</translation>
    </message>
    <message>
        <source>This is for “%1”, the worst of %2 samples; those that differ: %3.</source>
        <translation>这是“%1”的结果，它是 %2 个样本中最差的；有差异的样本：%3。</translation>
    </message>
    <message>
        <source>This is for “%1”, the worst of %2 samples.</source>
        <translation>这是“%1”的结果，它是 %2 个样本中最差的。</translation>
    </message>
    <message>
        <source>the model has no input for token ids</source>
        <translation>模型没有接收词元 ID 的输入</translation>
    </message>
    <message>
        <source>there is no tokenizer.json beside the model; name one</source>
        <translation>模型旁没有 tokenizer.json；请指定一个</translation>
    </message>
    <message>
        <source>a target is one of %1, or a file; not “%2”</source>
        <translation>目标应为 %1 之一或一个文件，而不是“%2”</translation>
    </message>
    <message>
        <source>the command succeeds on the whole model, so there is nothing to reduce</source>
        <translation>命令在整个模型上执行成功，因此没有可缩减的故障</translation>
    </message>
    <message>
        <source>the shell cannot run the command: %1</source>
        <translation>shell 无法运行该命令：%1</translation>
    </message>
    <message>
        <source>The command does not end in %1 s.</source>
        <translation>命令未在 %1 秒内结束。</translation>
    </message>
    <message>
        <source>The command ends with the status %1.</source>
        <translation>命令以状态 %1 结束。</translation>
    </message>
    <message>
        <source>%1 runs the whole model rightly, so there is nothing to reduce</source>
        <translation>%1 能正确运行整个模型，因此没有可缩减的故障</translation>
    </message>
    <message>
        <source>a reduced test is an ONNX model, which %1 does not run</source>
        <translation>缩减后的测试是 ONNX 模型，%1 无法运行</translation>
    </message>
    <message>
        <source>the model&apos;s file fails, but not once opscope has written it anew: %1</source>
        <translation>模型文件会失败，但经 opscope 重新写出后不再失败：%1</translation>
    </message>
    <message>
        <source>%1 does not run the model: %2</source>
        <translation>%1 无法运行该模型：%2</translation>
    </message>
    <message>
        <source>%1 does not tell the time of its nodes</source>
        <translation>%1 不提供各节点的耗时</translation>
    </message>
    <message>
        <source>no temporary folder can be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2</source>
        <translation>无法启动“%1”：%2</translation>
    </message>
    <message>
        <source>%1: only %2 reads this file, and may run code in it; to have it exported, open it from the File menu or give --python</source>
        <translation>%1：只有 %2 能读取此文件，且可能运行其中的代码；若要导出，请从“文件”菜单打开或给出 --python</translation>
    </message>
    <message>
        <source>%1: it cannot be exported to %2: %3</source>
        <translation>%1：无法导出到 %2：%3</translation>
    </message>
    <message>
        <source>“%1” does not run opscope&apos;s script, which needs Python 3.10 or later: %2</source>
        <translation>“%1”无法运行 opscope 的脚本，该脚本需要 Python 3.10 或更高版本：%2</translation>
    </message>
    <message>
        <source>it gave no answer in %1 s</source>
        <translation>%1 秒内没有响应</translation>
    </message>
    <message>
        <source>it ended with the signal “%1”</source>
        <translation>因信号“%1”而结束</translation>
    </message>
    <message>
        <source>it ended with the status %1</source>
        <translation>以状态 %1 结束</translation>
    </message>
    <message>
        <source>“%1” gave an answer that is no JSON</source>
        <translation>“%1”的回答不是 JSON</translation>
    </message>
    <message>
        <source>“%1” lacks %2; install it with: %1 -m pip install %3</source>
        <translation>“%1”缺少 %2；安装命令：%1 -m pip install %3</translation>
    </message>
    <message>
        <source>the adapter&apos;s answer has the wrong form: %1</source>
        <translation>适配器的回答格式不对：%1</translation>
    </message>
    <message>
        <source>a runtime is one of %1, or an adapter&apos;s .py file; not “%2”</source>
        <translation>运行时应为 %1 之一或适配器的 .py 文件，而不是“%2”</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 has no provider “%2”; it has: %3</source>
        <translation>%1 没有执行提供程序“%2”；现有：%3</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>To avoid it:</source>
        <translation>规避方法：</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>不用 %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>By Group</source>
        <translation>按组</translation>
    </message>
    <message>
        <source>Filter the pairs</source>
        <translation>筛选配对</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Sum of own errors</source>
        <translation>自身误差之和</translation>
    </message>
    <message>
        <source>Worst own error</source>
        <translation>最大自身误差</translation>
    </message>
    <message>
        <source>On the same operands, relative to the tensor&apos;s scale</source>
        <translation>使用相同操作数，相对于张量的尺度</translation>
    </message>
    <message>
        <source>As each side computes it, relative to the tensor&apos;s scale</source>
        <translation>按各方各自的计算结果，相对于张量的尺度</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>The power of the tensor over that of its total error</source>
        <translation>张量的功率与其总误差的功率之比</translation>
    </message>
    <message>
        <source>Nodes that the target refuses</source>
        <translation>目标拒绝的节点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>Tar&amp;get</source>
        <translation>目标(&amp;G)</translation>
    </message>
    <message>
        <source>Lists and colours the nodes that this runtime would refuse</source>
        <translation>列出此运行时会拒绝的节点并为其着色</translation>
    </message>
    <message>
        <source>Open a Target</source>
        <translation>打开目标</translation>
    </message>
    <message>
        <source>Checking the target</source>
        <translation>正在检查目标</translation>
    </message>
    <message>
        <source>Refused nodes</source>
        <translation>被拒绝的节点</translation>
    </message>
    <message>
        <source>Its table has every op.</source>
        <translation>其表中包含所有算子。</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>来源：%1。</translation>
    </message>
    <message>
        <source>Load a &amp;Data Set…</source>
        <translation>加载数据集(&amp;D)…</translation>
    </message>
    <message>
        <source>Load a Folder of .npz Files or Pictures</source>
        <translation>加载含 .npz 文件或图片的文件夹</translation>
    </message>
    <message>
        <source>Type a Sen&amp;tence…</source>
        <translation>输入句子(&amp;T)…</translation>
    </message>
    <message>
        <source>Sentence…</source>
        <translation>句子…</translation>
    </message>
    <message>
        <source>The path of a tokenizer.json</source>
        <translation>tokenizer.json 的路径</translation>
    </message>
    <message>
        <source>Type a Sentence</source>
        <translation>输入句子</translation>
    </message>
    <message>
        <source>Your tokenizers package turns it into the model&apos;s token ids.</source>
        <translation>由您的 tokenizers 包将其转换为模型的词元 ID。</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>Se&amp;ntence</source>
        <translation>句子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tokenizer</source>
        <translation>分词器(&amp;T)</translation>
    </message>
    <message>
        <source>Making tokens</source>
        <translation>正在分词</translation>
    </message>
    <message>
        <source>it is no JSON, at byte %1: %2</source>
        <translation>不是 JSON，位于第 %1 字节：%2</translation>
    </message>
    <message>
        <source>Runtime&apos;s node</source>
        <translation>运行时的节点</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>执行提供程序</translation>
    </message>
    <message>
        <source>Does the work of</source>
        <translation>承担的节点</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>%1 中的耗时</translation>
    </message>
    <message>
        <source>Time on %1</source>
        <translation>%1 上的耗时</translation>
    </message>
    <message>
        <source>%1: %2 ms; nodes: %3.</source>
        <translation>%1：%2 毫秒；节点数：%3。</translation>
    </message>
    <message>
        <source>it has no row with the name of a node or a tensor, and a number</source>
        <translation>没有任何一行同时含有节点或张量的名称和数值</translation>
    </message>
    <message>
        <source>Rows that name a node: %1 of %2.</source>
        <translation>对应到节点的行：%2 行中的 %1 行。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>With &amp;random weights and inputs</source>
        <translation>使用随机权重和输入(&amp;R)</translation>
    </message>
    <message>
        <source>Offered if the fault survives them. Tensors of up to four elements keep their values.</source>
        <translation>故障在随机值下仍存在时可选。不超过四个元素的张量保留原值。</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save the Test…</source>
        <translation>保存测试(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Test in a New Folder</source>
        <translation>将测试保存到新文件夹</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>正在缩减</translation>
    </message>
    <message>
        <source>Trying the whole model…</source>
        <translation>正在尝试整个模型…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>This is the smallest test that was found.</source>
        <translation>这是找到的最小测试。</translation>
    </message>
    <message>
        <source>Looking for a smaller test…</source>
        <translation>正在寻找更小的测试…</translation>
    </message>
    <message>
        <source>Stopped; this is the best so far.</source>
        <translation>已停止；这是目前最好的结果。</translation>
    </message>
    <message>
        <source>%1 Nodes: %L2. Tries: %L3.</source>
        <translation>%1 节点数：%L2。尝试次数：%L3。</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>Python(&amp;P)</translation>
    </message>
    <message>
        <source>One of these, or the path of an adapter&apos;s .py file</source>
        <translation>其中之一，或适配器 .py 文件的路径</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Runtime</source>
        <translation>运行时(&amp;R)</translation>
    </message>
    <message>
        <source>Pro&amp;vider</source>
        <translation>执行提供程序(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Hung after</source>
        <translation>判定挂起的时限(&amp;H)</translation>
    </message>
    <message>
        <source>Looking at its packages…</source>
        <translation>正在查看其软件包…</translation>
    </message>
    <message>
        <source>%1
Install what it lacks with: %2 -m pip install %3</source>
        <translation>%1
安装缺少的包：%2 -m pip install %3</translation>
    </message>
    <message>
        <source>it must hold two numbers</source>
        <translation>必须包含两个数</translation>
    </message>
    <message>
        <source>it must be float16 or int8</source>
        <translation>必须是 float16 或 int8</translation>
    </message>
    <message>
        <source>Quantising is noisiest at %1, with %2 of the signal there.</source>
        <translation>量化噪声在 %1 处最大，为该处信号的 %2。</translation>
    </message>
    <message>
        <source>“%1” is to be narrowed, but the conversion no longer has it; undo the narrowing first</source>
        <translation>“%1”需要降精度，但转换中已没有它；请先撤销降精度</translation>
    </message>
    <message>
        <source>only standard ops without bodies are narrowed</source>
        <translation>只有不含主体的标准算子才能降精度</translation>
    </message>
    <message>
        <source>Has the nodes that you chose compute in %1.</source>
        <translation>让所选节点以 %1 计算。</translation>
    </message>
    <message>
        <source>%1 is not computed in float16</source>
        <translation>%1 不以 float16 计算</translation>
    </message>
    <message>
        <source>%1 computes in float16</source>
        <translation>%1 以 float16 计算</translation>
    </message>
    <message>
        <source>a mask that float16 cannot hold becomes %1</source>
        <translation>float16 无法表示的掩码变为 %1</translation>
    </message>
    <message>
        <source>its weight holds an infinity or a NaN</source>
        <translation>其权重含有无穷大或 NaN</translation>
    </message>
    <message>
        <source>%1 has no form in int8</source>
        <translation>%1 没有 int8 形式</translation>
    </message>
    <message>
        <source>it does not compute in float32</source>
        <translation>它不以 float32 计算</translation>
    </message>
    <message>
        <source>its weight is quantised already</source>
        <translation>其权重已经量化</translation>
    </message>
    <message>
        <source>%1 takes its factors in int8</source>
        <translation>%1 的因子改用 int8</translation>
    </message>
    <message>
        <source>no output of %1 has a partner in %2</source>
        <translation>%1 的输出在 %2 中都没有对应项</translation>
    </message>
    <message>
        <source>%1 is neither quantised nor in float16</source>
        <translation>%1 既未量化，也不是 float16</translation>
    </message>
    <message>
        <source>%1 does not narrow it.</source>
        <translation>%1 没有对它降精度。</translation>
    </message>
    <message>
        <source>The nodes&apos; costs do not account for the error.</source>
        <translation>各节点的代价不足以解释该误差。</translation>
    </message>
    <message>
        <source>Quantising costs most at “%1” (%2) of %3: alone, it gives the outputs an error of %4.</source>
        <translation>量化代价最大的是 %3 的“%1”（%2）：仅此一处就使输出产生 %4 的误差。</translation>
    </message>
    <message>
        <source>With it narrow too, the error is too large.</source>
        <translation>若它也降精度，误差就过大。</translation>
    </message>
    <message>
        <source>Narrow alone, it breaks the outputs.</source>
        <translation>仅对它降精度，输出就会损坏。</translation>
    </message>
    <message>
        <source>Narrow alone, it gives the outputs an error of %1.</source>
        <translation>仅对它降精度，输出的误差为 %1。</translation>
    </message>
    <message>
        <source>Masks that float16 cannot hold become %1, which changes no output.</source>
        <translation>float16 无法表示的掩码变为 %1，输出不受影响。</translation>
    </message>
    <message>
        <source>It cannot be narrowed: %1.</source>
        <translation>无法对它降精度：%1。</translation>
    </message>
    <message>
        <source>It works on sizes, positions or masks, which may grow beyond those of the samples.</source>
        <translation>它处理的是尺寸、位置或掩码，这些值可能超出示例的范围。</translation>
    </message>
    <message>
        <source>It is pinned wide.</source>
        <translation>它已固定为高精度。</translation>
    </message>
    <message>
        <source>It lies among wide nodes, where narrowing it would only add casts.</source>
        <translation>它位于高精度节点之间，降精度只会增加类型转换。</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>上溢</translation>
    </message>
    <message>
        <source>near overflow</source>
        <translation>接近上溢</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>下溢</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>outlying channel</source>
        <translation>离群通道</translation>
    </message>
    <message>
        <source>shared scale</source>
        <translation>共用缩放因子</translation>
    </message>
    <message>
        <source>“%1” holds the mask %2, which is minus infinity in float16.</source>
        <translation>“%1”含有掩码 %2，它在 float16 中是负无穷大。</translation>
    </message>
    <message>
        <source>“%1” reaches %2, and float16 overflows beyond 65504.</source>
        <translation>“%1”达到 %2，而 float16 超过 65504 就会上溢。</translation>
    </message>
    <message>
        <source>“%1” reaches %2, so that inputs a little beyond the samples would overflow float16.</source>
        <translation>“%1”达到 %2，输入稍稍超出示例就会使 float16 上溢。</translation>
    </message>
    <message>
        <source>The constant “%1” is %2; float16 loses digits below 6.1e-05, and has none below 6e-08.</source>
        <translation>常量“%1”为 %2；float16 在 6.1e-05 以下会丢失有效数字，在 6e-08 以下则全部丢失。</translation>
    </message>
    <message>
        <source>%1 of “%2” lies below 6.1e-05, where float16 underflows.</source>
        <translation>“%2”中有 %1 小于 6.1e-05，float16 在此下溢。</translation>
    </message>
    <message>
        <source>“%1” reaches %2, and keeps three digits in float16.</source>
        <translation>“%1”达到 %2，在 float16 中保留三位有效数字。</translation>
    </message>
    <message>
        <source>“%1” holds the mask %2 beside numbers up to %3, and one scale cannot serve both.</source>
        <translation>“%1”同时含有掩码 %2 和不超过 %3 的数，一个缩放因子无法兼顾。</translation>
    </message>
    <message>
        <source>%1 of “%2” is clipped: it runs from %3 to %4, and was calibrated for %5 to %6.</source>
        <translation>“%2”中有 %1 被截断：其范围是 %3 到 %4，而校准范围是 %5 到 %6。</translation>
    </message>
    <message>
        <source>“%1” has one scale for parts of unlike size: its step is %2, and “%3” reaches only %4.</source>
        <translation>“%1”中大小悬殊的各部分共用一个缩放因子：步长为 %2，而“%3”只达到 %4。</translation>
    </message>
    <message>
        <source>Channel %1 of “%2” reaches %3 and sets the step of %4, while half of the channels stay below %5.</source>
        <translation>“%2”的通道 %1 达到 %3，使步长为 %4，而一半的通道低于 %5。</translation>
    </message>
    <message>
        <source>“%1” is rounded in steps of %2, and its typical size is %3.</source>
        <translation>“%1”以 %2 为步长舍入，其典型大小为 %3。</translation>
    </message>
    <message>
        <source>Costs were measured for the %1 noisiest of %2 nodes.</source>
        <translation>只测量了 %2 个节点中噪声最大的 %1 个的代价。</translation>
    </message>
    <message>
        <source>Costs were measured on the worst %1 of %2 samples.</source>
        <translation>代价是在 %2 个示例中最差的 %1 个上测量的。</translation>
    </message>
    <message>
        <source>“%1” is not an input or an output that holds numbers</source>
        <translation>“%1”不是含有数值的输入或输出</translation>
    </message>
    <message>
        <source>“%1” is %2 already</source>
        <translation>“%1”已经是 %2</translation>
    </message>
    <message>
        <source>change the type of “%1” after the model is lowered to ONNX</source>
        <translation>请在模型转为 ONNX 之后再更改“%1”的类型</translation>
    </message>
    <message>
        <source>“%1” becomes %2</source>
        <translation>“%1”变为 %2</translation>
    </message>
    <message>
        <source>narrowing is meant to round; the Precision panel measures it</source>
        <translation>降精度本就会舍入；由“精度”面板测量</translation>
    </message>
    <message>
        <source>comparing, verifying and narrowing use all %1 samples, and all else uses “%2”</source>
        <translation>比较、验证和降精度使用全部 %1 个示例，其余操作使用“%2”</translation>
    </message>
    <message>
        <source>ranges and errors need real inputs; give a data set, a folder of .npz files or of pictures</source>
        <translation>范围和误差需要真实输入；请提供数据集，即含有 .npz 文件或图片的文件夹</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s converters take ONNX files; convert the model first, and open the result</source>
        <translation>ONNX Runtime 的转换器只接受 ONNX 文件；请先转换模型，再打开结果</translation>
    </message>
    <message>
        <source>the node that makes “%1” has no name by which to list it</source>
        <translation>生成“%1”的节点没有可供列出的名称</translation>
    </message>
    <message>
        <source>In %1: %2 % of the multiply-adds. Nodes kept wide: %3. Weights: %4, from %5.</source>
        <translation>%2 % 的乘加运算使用 %1。保持高精度的节点：%3。权重：%4，原为 %5。</translation>
    </message>
    <message>
        <source>The error is %1.</source>
        <translation>误差为 %1。</translation>
    </message>
    <message>
        <source>The error is %1 on “%2”, the worst of %3 samples.</source>
        <translation>在 %3 个示例中最差的“%2”上，误差为 %1。</translation>
    </message>
    <message>
        <source>Previous Sample of the Data Set</source>
        <translation>数据集的上一个示例</translation>
    </message>
    <message>
        <source>Next Sample of the Data Set</source>
        <translation>数据集的下一个示例</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>第 %1 个，共 %2 个：%3</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Narrow the Model</source>
        <translation>对模型降精度</translation>
    </message>
    <message>
        <source>Explain a Narrowed Model…</source>
        <translation>解释降精度的模型…</translation>
    </message>
    <message>
        <source>Open the Narrowed Form of This Model</source>
        <translation>打开此模型的降精度版本</translation>
    </message>
    <message>
        <source>Models (*.onnx *.tflite);;All files (*)</source>
        <translation>模型 (*.onnx *.tflite);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Explain…</source>
        <translation>解释…</translation>
    </message>
    <message>
        <source>Go to the Worst Sample</source>
        <translation>转到最差的示例</translation>
    </message>
    <message>
        <source>Pin Wide</source>
        <translation>固定为高精度</translation>
    </message>
    <message>
        <source>Pin Narrow</source>
        <translation>固定为低精度</translation>
    </message>
    <message>
        <source>Unpin, and Narrow Again</source>
        <translation>取消固定并重新降精度</translation>
    </message>
    <message>
        <source>Save the List of Wide Nodes…</source>
        <translation>保存高精度节点列表…</translation>
    </message>
    <message>
        <source>Save the List for ONNX Runtime&apos;s Converter</source>
        <translation>保存供 ONNX Runtime 转换器使用的列表</translation>
    </message>
    <message>
        <source>Remove the Narrowing</source>
        <translation>移除降精度</translation>
    </message>
    <message>
        <source>float16, ports too</source>
        <translation>float16，含输入输出</translation>
    </message>
    <message>
        <source>int8, by extremes</source>
        <translation>int8，按极值</translation>
    </message>
    <message>
        <source>int8, by percentiles</source>
        <translation>int8，按百分位</translation>
    </message>
    <message>
        <source>The norm of the difference over the norm of the signal, on the worst sample</source>
        <translation>在最差示例上，差值的范数除以信号的范数</translation>
    </message>
    <message>
        <source>Error up to </source>
        <translation>误差上限 </translation>
    </message>
    <message>
        <source>Explaining %1</source>
        <translation>正在解释 %1</translation>
    </message>
    <message>
        <source>Narrowing</source>
        <translation>正在降精度</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>降精度</translation>
    </message>
    <message>
        <source>No narrowing keeps the error within %1, so the conversion stays as it is.</source>
        <translation>任何降精度都无法使误差不超过 %1，因此转换保持不变。</translation>
    </message>
    <message>
        <source>The conversion has %n node(s) in %1. Narrow again to see the errors.</source>
        <translation>转换中有 %n 个节点使用 %1。重新降精度即可查看误差。</translation>
    </message>
    <message>
        <source>Ranges and errors need real inputs. Load a data set: a folder of .npz files or of pictures.</source>
        <translation>范围和误差需要真实输入。请加载数据集：含有 .npz 文件或图片的文件夹。</translation>
    </message>
    <message>
        <source>Narrow this model as far as the error allows, or explain a form of it that another tool has narrowed.</source>
        <translation>在误差允许的范围内对此模型降精度，或解释由其他工具降精度后的版本。</translation>
    </message>
    <message>
        <source>Not applied.</source>
        <translation>未应用。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Cost at the outputs</source>
        <translation>输出处的代价</translation>
    </message>
    <message>
        <source>SQNR at the node&apos;s own result</source>
        <translation>节点自身结果的 SQNR</translation>
    </message>
    <message>
        <source>Error by share in %1</source>
        <translation>误差与 %1 占比</translation>
    </message>
    <message>
        <source>cheapest first</source>
        <translation>代价小的优先</translation>
    </message>
    <message>
        <source>this model</source>
        <translation>此模型</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>允许值</translation>
    </message>
    <message>
        <source>1024 steps</source>
        <translation>1024 级</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Magnitudes</source>
        <translation>绝对值</translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation>各通道的范围</translation>
    </message>
    <message>
        <source>Channel %1: %2 to %3</source>
        <translation>通道 %1：%2 到 %3</translation>
    </message>
    <message>
        <source>wide</source>
        <translation>高精度</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1，已固定</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The error of the outputs when this node alone is narrow</source>
        <translation>仅此节点降精度时输出的误差</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>At the node&apos;s own result, in decibels</source>
        <translation>在节点自身的结果处，单位为分贝</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Of the model&apos;s multiply-adds</source>
        <translation>占模型乘加运算的比例</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Same top class</source>
        <translation>首选类别相同</translation>
    </message>
    <message>
        <source>Over all samples</source>
        <translation>基于全部示例</translation>
    </message>
    <message>
        <source>Worst sample</source>
        <translation>最差示例</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Along the Model</source>
        <translation>沿模型分布</translation>
    </message>
    <message>
        <source>Trade-Off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>This node is not among those that are narrowed.</source>
        <translation>此节点不属于降精度的对象。</translation>
    </message>
    <message>
        <source>Reading the sample</source>
        <translation>正在读取示例</translation>
    </message>
    <message>
        <source>On these inputs, no step before the narrowing changes the results by more than rounding.</source>
        <translation>在这些输入上，降精度之前的步骤对结果的改变都不超过舍入误差。</translation>
    </message>
    <message>
        <source>Show the C&amp;hanges in Another Version…</source>
        <translation>显示另一版本中的更改(&amp;H)…</translation>
    </message>
    <message>
        <source>Open Another Version of the Model</source>
        <translation>打开模型的另一个版本</translation>
    </message>
    <message>
        <source>Models (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel);;All files (*)</source>
        <translation>模型 (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a Frozen Dimension</source>
        <translation>放开已固定的维度</translation>
    </message>
    <message>
        <source>&amp;Sizes:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>The ticked sizes are followed through the graph. Then a batch is run, to see that it gives what its samples give alone.</source>
        <translation>勾选的大小会沿整个图传播。随后运行一个批次，检查其结果是否与各样本单独运行一致。</translation>
    </message>
    <message>
        <source>Open Dimension</source>
        <translation>放开维度</translation>
    </message>
    <message>
        <source>&amp;Apply Rule</source>
        <translation>应用规则(&amp;A)</translation>
    </message>
    <message>
        <source>Pattern Rules</source>
        <translation>模式规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>全选(&amp;S)</translation>
    </message>
    <message>
        <source>Optional: a graph with as many inputs and outputs</source>
        <translation>可选：输入和输出个数相同的图</translation>
    </message>
    <message>
        <source>&amp;Opset:</source>
        <translation>算子集(&amp;O)：</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>查找(&amp;F)：</translation>
    </message>
    <message>
        <source>Re&amp;place:</source>
        <translation>替换(&amp;P)：</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>A rule names its matches in the graph, and rule:NAME finds them. With a replacement, each match becomes a step. Rules are saved with the op mappings.</source>
        <translation>规则会在图中为其匹配项命名，用 rule:NAME 可以查找它们。给出替换后，每个匹配项成为一个步骤。规则随算子映射一起保存。</translation>
    </message>
    <message>
        <source>Finding the matches</source>
        <translation>正在查找匹配项</translation>
    </message>
    <message>
        <source>Matches at this step: %L1</source>
        <translation>此步骤的匹配项：%L1</translation>
    </message>
    <message>
        <source>“%1” is not an op that can be put on an edge</source>
        <translation>“%1”不是可以插入到边上的算子</translation>
    </message>
    <message>
        <source>Numbers, as in [1, 2], or a tensor&apos;s name</source>
        <translation>数字（如 [1, 2]）或张量名称</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Optional: %1</source>
        <translation>可选：%1</translation>
    </message>
    <message>
        <source>Mark as &amp;Input…</source>
        <translation>标记为输入(&amp;I)…</translation>
    </message>
    <message>
        <source>Change &amp;Type…</source>
        <translation>更改类型(&amp;T)…</translation>
    </message>
    <message>
        <source>Change &amp;Layout…</source>
        <translation>更改布局(&amp;L)…</translation>
    </message>
    <message>
        <source>Insert O&amp;p…</source>
        <translation>插入算子(&amp;P)…</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>删除(&amp;E)</translation>
    </message>
    <message>
        <source>Replace by a &amp;Graph in Text…</source>
        <translation>替换为文本形式的图(&amp;G)…</translation>
    </message>
    <message>
        <source>Add a Control Edge…</source>
        <translation>添加控制边…</translation>
    </message>
    <message>
        <source>Remove a Control Edge…</source>
        <translation>移除控制边…</translation>
    </message>
    <message>
        <source>&amp;Find All Like This…</source>
        <translation>查找所有同类结构(&amp;F)…</translation>
    </message>
    <message>
        <source>Pattern R&amp;ules…</source>
        <translation>模式规则(&amp;U)…</translation>
    </message>
    <message>
        <source>Open a Fro&amp;zen Dimension…</source>
        <translation>放开已固定的维度(&amp;Z)…</translation>
    </message>
    <message>
        <source>Rewire</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>As %1, in the place of %2</source>
        <translation>作为 %1，取代 %2</translation>
    </message>
    <message>
        <source>All that read it</source>
        <translation>所有读取它的节点</translation>
    </message>
    <message>
        <source>%1, input %2</source>
        <translation>%1，输入 %2</translation>
    </message>
    <message>
        <source>Insert Op</source>
        <translation>插入算子</translation>
    </message>
    <message>
        <source>&amp;Before:</source>
        <translation>插在其前(&amp;B)：</translation>
    </message>
    <message>
        <source>Its first input is this value, which is %1.</source>
        <translation>它的第一个输入是此值，类型为 %1。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Replace by a Graph</source>
        <translation>替换为图</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax, at opset %1. Inputs: %2. Outputs: %3.</source>
        <translation>ONNX 文本语法，算子集 %1。输入：%2。输出：%3。</translation>
    </message>
    <message>
        <source>give a value for each attribute that is written with @</source>
        <translation>请为每个用 @ 书写的属性给出值</translation>
    </message>
    <message>
        <source>Mark as Input</source>
        <translation>标记为输入</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
    <message>
        <source>What only this value needed is cut off. A name or ? leaves a dimension open.</source>
        <translation>仅此值需要的部分将被切除。名称或 ? 表示该维度保持开放。</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>It is %1. A Cast joins it to what the graph computes in.</source>
        <translation>当前为 %1。将用一个 Cast 把它与图的计算类型相连。</translation>
    </message>
    <message>
        <source>Change Layout</source>
        <translation>更改布局</translation>
    </message>
    <message>
        <source>&amp;Order of the axes:</source>
        <translation>轴的顺序(&amp;O)：</translation>
    </message>
    <message>
        <source>It is %1. [0, 2, 3, 1] turns NCHW into NHWC, and [0, 3, 1, 2] back. A Transpose joins it to the graph.</source>
        <translation>当前为 %1。[0, 2, 3, 1] 把 NCHW 变为 NHWC，[0, 3, 1, 2] 则相反。将用一个 Transpose 把它与图相连。</translation>
    </message>
    <message>
        <source>Add a Control Edge</source>
        <translation>添加控制边</translation>
    </message>
    <message>
        <source>Remove a Control Edge</source>
        <translation>移除控制边</translation>
    </message>
    <message>
        <source>&amp;Waits for:</source>
        <translation>等待(&amp;W)：</translation>
    </message>
    <message>
        <source>A control edge carries no value, and only has one node run before the other.</source>
        <translation>控制边不传递值，只是让一个节点先于另一个运行。</translation>
    </message>
    <message>
        <source>it names no node</source>
        <translation>未指明任何节点</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>目标(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Step:</source>
        <translation>步骤(&amp;S)：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1, as in the file</source>
        <translation>%1（与文件相同）</translation>
    </message>
    <message>
        <source>After all passes that do not lower</source>
        <translation>在所有不转为 ONNX 的 Pass 之后</translation>
    </message>
    <message>
        <source>Step %1, which is on show, with its variables frozen</source>
        <translation>当前显示的步骤 %1，并冻结其变量</translation>
    </message>
    <message>
        <source>It cannot be written</source>
        <translation>无法写出</translation>
    </message>
    <message>
        <source>%1 at opset %2; nodes: %L3</source>
        <translation>%1，算子集 %2；节点：%L3</translation>
    </message>
    <message>
        <source>%1; nodes: %L2</source>
        <translation>%1；节点：%L2</translation>
    </message>
    <message>
        <source>Set Opset and Target</source>
        <translation>设置算子集和目标</translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation>导出模型(&amp;E)…</translation>
    </message>
    <message>
        <source>the model no longer has the node “%1”</source>
        <translation>模型中已没有节点“%1”</translation>
    </message>
    <message>
        <source>its narrowing was measured on another model than %1; narrow that one anew</source>
        <translation>其降精度是在 %1 以外的模型上测得的；请对该模型重新降精度</translation>
    </message>
    <message>
        <source>%1 is not the model that the workspace was saved with</source>
        <translation>%1 不是保存工作区时所用的模型</translation>
    </message>
    <message>
        <source>a pattern can have at most %1 nodes, and no subgraph</source>
        <translation>模式最多可有 %1 个节点，且不能有子图</translation>
    </message>
    <message>
        <source>it needs one attribute, its value</source>
        <translation>它需要且仅需一个属性，即它的值</translation>
    </message>
    <message>
        <source>in opset %1, %2</source>
        <translation>在算子集 %1 中，%2</translation>
    </message>
    <message>
        <source>no node reads the input “%1”</source>
        <translation>没有节点读取输入“%1”</translation>
    </message>
    <message>
        <source>a pattern needs outputs, and each must be computed by one of its nodes</source>
        <translation>模式需要有输出，且每个输出都必须由其中的节点计算</translation>
    </message>
    <message>
        <source>it is not connected to the rest of the pattern</source>
        <translation>它与模式的其余部分不相连</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax cannot spell %1</source>
        <translation>ONNX 文本语法无法写出 %1</translation>
    </message>
    <message>
        <source>select some nodes that compute</source>
        <translation>请选择一些执行计算的节点</translation>
    </message>
    <message>
        <source>a node with a subgraph cannot be written as text</source>
        <translation>带有子图的节点无法写成文本</translation>
    </message>
    <message>
        <source>not quantised</source>
        <translation>未量化</translation>
    </message>
    <message>
        <source>“%1” is new</source>
        <translation>“%1”是新增的</translation>
    </message>
    <message>
        <source>“%1” is gone</source>
        <translation>“%1”已不存在</translation>
    </message>
    <message>
        <source>%1 has another form in opset %2 than in %3</source>
        <translation>%1 在算子集 %2 中的形式与 %3 中不同</translation>
    </message>
    <message>
        <source>“%1”: %2 becomes %3</source>
        <translation>“%1”：%2 变为 %3</translation>
    </message>
    <message>
        <source>“%1” comes from elsewhere</source>
        <translation>“%1”的来源已改变</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1：%2 变为 %3</translation>
    </message>
    <message>
        <source>input %1 reads %2, not %3</source>
        <translation>输入 %1 读取 %2，而不是 %3</translation>
    </message>
    <message>
        <source>it waits for other nodes</source>
        <translation>它等待的节点不同</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>other op</source>
        <translation>算子不同</translation>
    </message>
    <message>
        <source>other attribute</source>
        <translation>属性不同</translation>
    </message>
    <message>
        <source>other weight</source>
        <translation>权重不同</translation>
    </message>
    <message>
        <source>rewired</source>
        <translation>连接不同</translation>
    </message>
    <message>
        <source>input or output</source>
        <translation>输入或输出</translation>
    </message>
    <message>
        <source>Nothing has changed: both have the same nodes, wiring and weights.</source>
        <translation>没有更改：两者的节点、连接和权重都相同。</translation>
    </message>
    <message>
        <source>Changes: %1 (%2).</source>
        <translation>更改：%1（%2）。</translation>
    </message>
    <message>
        <source>it samples more or fewer than two axes</source>
        <translation>它采样的轴不是两个</translation>
    </message>
    <message>
        <source>%1 loses the attributes that opset %2 lacks, which say nothing</source>
        <translation>%1 去掉算子集 %2 所没有且不起作用的属性</translation>
    </message>
    <message>
        <source>opset %1 cannot express it; the lowest that can is %2</source>
        <translation>算子集 %1 无法表达它；能表达的最低算子集是 %2</translation>
    </message>
    <message>
        <source>opset %1 cannot express it (%2); the lowest that can is %3</source>
        <translation>算子集 %1 无法表达它（%2）；能表达的最低算子集是 %3</translation>
    </message>
    <message>
        <source>it takes a diagonal</source>
        <translation>它取对角线</translation>
    </message>
    <message>
        <source>it sums over an axis that broadcasts</source>
        <translation>它对一个广播的轴求和</translation>
    </message>
    <message>
        <source>only quantising from float32 to integers is written out</source>
        <translation>只有从 float32 到整数的量化可以展开</translation>
    </message>
    <message>
        <source>it is written out only for integers</source>
        <translation>它仅对整数展开</translation>
    </message>
    <message>
        <source>its shape is not known</source>
        <translation>其形状未知</translation>
    </message>
    <message>
        <source>it casts to %1</source>
        <translation>它转换为 %1</translation>
    </message>
    <message>
        <source>only a square is written out</source>
        <translation>只有平方可以展开</translation>
    </message>
    <message>
        <source>it is written out only for pictures of real numbers</source>
        <translation>它仅对实数图像展开</translation>
    </message>
    <message>
        <source>Entry %1 of %2 now follows the input</source>
        <translation>%2 的第 %1 项现在随输入变化</translation>
    </message>
    <message>
        <source>“%1” has the frozen size, and differs along axis %2</source>
        <translation>“%1”具有固定的大小，且沿轴 %2 各不相同</translation>
    </message>
    <message>
        <source>“%1” is repeated for each sample</source>
        <translation>为每个样本重复“%1”</translation>
    </message>
    <message>
        <source>Follows the dimensions that you opened through the sizes and constants that froze them.</source>
        <translation>让你放开的维度贯穿那些固定了它们的大小和常量。</translation>
    </message>
    <message>
        <source>Axis %1 of the shape %2 now follows the input</source>
        <translation>形状 %2 的轴 %1 现在随输入变化</translation>
    </message>
    <message>
        <source>axis %1 of the shape %2 has no place in the shape %3</source>
        <translation>形状 %2 的轴 %1 在形状 %3 中没有对应位置</translation>
    </message>
    <message>
        <source>a size of its input does not grow in proportion to an opened one</source>
        <translation>其输入的某个大小不与放开的维度成比例增长</translation>
    </message>
    <message>
        <source>in opset %1, the op cannot give %2</source>
        <translation>在算子集 %1 中，该算子不能输出 %2</translation>
    </message>
    <message>
        <source>opset %1 cannot be written; choose one from %2 to %3</source>
        <translation>无法写出算子集 %1；请在 %2 到 %3 之间选择</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>A match of your rule “%1” is replaced</source>
        <translation>替换规则“%1”的一个匹配项</translation>
    </message>
    <message>
        <source>Replaces the matches of your rules.</source>
        <translation>替换你的规则的匹配项。</translation>
    </message>
    <message>
        <source>%1: a match was not replaced: %2</source>
        <translation>%1：有一个匹配项未被替换：%2</translation>
    </message>
    <message>
        <source>the rule “%1” replaced nothing</source>
        <translation>规则“%1”没有替换任何内容</translation>
    </message>
    <message>
        <source>%1 (nodes: %2, such as “%3”)</source>
        <translation>%1（节点：%2 个，例如“%3”）</translation>
    </message>
    <message>
        <source>it would depend on its own result</source>
        <translation>它将依赖于自己的结果</translation>
    </message>
    <message>
        <source>only a model of %1 can be written as one</source>
        <translation>只有 %1 的模型才能以该格式写出</translation>
    </message>
    <message>
        <source>an opset, a target and opened dimensions are for ONNX only</source>
        <translation>算子集、目标和放开的维度仅适用于 ONNX</translation>
    </message>
    <message>
        <source>“%1” is open in the inputs already, and the size that the nodes are frozen to was not found</source>
        <translation>“%1”在输入中已经开放，且未找到节点所固定的大小</translation>
    </message>
    <message>
        <source>“%1” is not an input with a stated shape and without a default</source>
        <translation>“%1”不是声明了形状且没有默认值的输入</translation>
    </message>
    <message>
        <source>axis %1 of the input “%2” is empty</source>
        <translation>输入“%2”的轴 %1 为空</translation>
    </message>
    <message>
        <source>“%1” cannot name both a size of %2 and one of %3</source>
        <translation>“%1”不能同时表示大小 %2 和大小 %3</translation>
    </message>
    <message>
        <source>it mixes the samples along “%1”: together, they do not give what each gives alone</source>
        <translation>它沿“%1”混合了各样本：合在一起的结果与各自单独的结果不同</translation>
    </message>
    <message>
        <source>an output does not follow “%1”</source>
        <translation>有一个输出不随“%1”变化</translation>
    </message>
    <message>
        <source>it cannot take another size of “%1” (%2)</source>
        <translation>它不能接受“%1”的其他大小（%2）</translation>
    </message>
    <message>
        <source>the result of “%1” leaves these nodes and comes back to them</source>
        <translation>“%1”的结果离开这些节点后又回到其中</translation>
    </message>
    <message>
        <source>“%1” is read elsewhere, and the replacement does not make it</source>
        <translation>“%1”在别处被读取，而替换的图不产生它</translation>
    </message>
    <message>
        <source>opset %1 has no such op</source>
        <translation>算子集 %1 没有这个算子</translation>
    </message>
    <message>
        <source>the graph has %1 inputs and %2 outputs, but needs %3 and %4</source>
        <translation>该图有 %1 个输入和 %2 个输出，但需要 %3 个和 %4 个</translation>
    </message>
    <message>
        <source>the nodes are not all in one graph</source>
        <translation>这些节点不全在同一个图中</translation>
    </message>
    <message>
        <source>“%1” is in another graph</source>
        <translation>“%1”在另一个图中</translation>
    </message>
    <message>
        <source>“%1” has no input %2</source>
        <translation>“%1”没有输入 %2</translation>
    </message>
    <message>
        <source>no node makes or reads “%1”</source>
        <translation>没有节点产生或读取“%1”</translation>
    </message>
    <message>
        <source>it names no value to read</source>
        <translation>未指明要读取的值</translation>
    </message>
    <message>
        <source>the output “%1” is now “%2”</source>
        <translation>输出“%1”现在是“%2”</translation>
    </message>
    <message>
        <source>input %1 of “%2” now reads “%3”</source>
        <translation>“%2”的输入 %1 现在读取“%3”</translation>
    </message>
    <message>
        <source>it has no graph</source>
        <translation>缺少图</translation>
    </message>
    <message>
        <source>%1 is inserted after “%2”</source>
        <translation>在“%2”之后插入 %1</translation>
    </message>
    <message>
        <source>none of the nodes makes “%1”</source>
        <translation>这些节点都不产生“%1”</translation>
    </message>
    <message>
        <source>your graph takes the place of “%1” (nodes: %2)</source>
        <translation>你的图取代“%1”（节点：%2）</translation>
    </message>
    <message>
        <source>“%1” is still read, and no single value could take its place; bypass the node, or mark that as an input</source>
        <translation>“%1”仍被读取，且没有单个值能取代它；请绕过该节点，或把该值标记为输入</translation>
    </message>
    <message>
        <source>the model would have no output</source>
        <translation>模型将没有输出</translation>
    </message>
    <message>
        <source>“%1” is deleted (nodes: %2)</source>
        <translation>删除“%1”（节点：%2）</translation>
    </message>
    <message>
        <source>“%1” is an input already, or is inside a body</source>
        <translation>“%1”已经是输入，或位于某个主体之内</translation>
    </message>
    <message>
        <source>“%1” is %2, and cannot be %3</source>
        <translation>“%1”是 %2，不能是 %3</translation>
    </message>
    <message>
        <source>“%1” becomes the input “%2” (nodes cut off: %3)</source>
        <translation>“%1”成为输入“%2”（切除的节点：%3）</translation>
    </message>
    <message>
        <source>%1 is no order of the axes of %2</source>
        <translation>%1 不是 %2 各轴的一个排列</translation>
    </message>
    <message>
        <source>“%1” gets its axes in the order %2</source>
        <translation>“%1”的轴改为顺序 %2</translation>
    </message>
    <message>
        <source>control edges join two TensorFlow nodes of one graph</source>
        <translation>控制边连接同一个图中的两个 TensorFlow 节点</translation>
    </message>
    <message>
        <source>it waits for “%1” already</source>
        <translation>它已经在等待“%1”</translation>
    </message>
    <message>
        <source>it does not wait for “%1”</source>
        <translation>它并未等待“%1”</translation>
    </message>
    <message>
        <source>“%1” no longer waits for “%2”</source>
        <translation>“%1”不再等待“%2”</translation>
    </message>
    <message>
        <source>“%1” now waits for “%2”</source>
        <translation>“%1”现在等待“%2”</translation>
    </message>
    <message>
        <source>a model cannot be written as “%1”</source>
        <translation>模型无法写成“%1”</translation>
    </message>
    <message>
        <source>there are no two samples of one shape</source>
        <translation>没有两个形状相同的样本</translation>
    </message>
    <message>
        <source>a batch of %1 gives what its samples give alone</source>
        <translation>大小为 %1 的批次与各样本单独运行的结果一致</translation>
    </message>
    <message>
        <source>“rules” must be a list of rules</source>
        <translation>“rules”必须是规则的列表</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>two rules are named “%1”</source>
        <translation>有两条规则都名为“%1”</translation>
    </message>
    <message>
        <source>a rule needs a “name”, and a graph to “find”</source>
        <translation>规则需要“name”，以及“find”中的图</translation>
    </message>
    <message>
        <source>the pattern has %1 inputs and %2 outputs, but its replacement has %3 and %4</source>
        <translation>模式有 %1 个输入和 %2 个输出，但其替换有 %3 个和 %4 个</translation>
    </message>
    <message>
        <source>the replacement uses %1, which opset %2 does not have</source>
        <translation>替换使用了 %1，而算子集 %2 没有它</translation>
    </message>
    <message>
        <source>the replacement uses @%1, which the pattern does not capture</source>
        <translation>替换使用了 @%1，而模式没有捕获它</translation>
    </message>
    <message>
        <source>a GraphDef cannot hold a subgraph</source>
        <translation>GraphDef 不能包含子图</translation>
    </message>
    <message>
        <source>it is not an op of TensorFlow</source>
        <translation>它不是 TensorFlow 的算子</translation>
    </message>
    <message>
        <source>it computes on quantised types, which are not written</source>
        <translation>它使用量化类型计算，而这些类型不会被写出</translation>
    </message>
    <message>
        <source>it is a variable that is not frozen</source>
        <translation>它是未冻结的变量</translation>
    </message>
    <message>
        <source>it takes an attribute from the call of its function</source>
        <translation>它从其函数的调用处取得属性</translation>
    </message>
    <message>
        <source>a GraphDef cannot hold more than 2 GB</source>
        <translation>GraphDef 不能超过 2 GB</translation>
    </message>
    <message>
        <source>Changes from %1 to %2 – opscope</source>
        <translation>从 %1 到 %2 的更改 – opscope</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>正在查找更改…</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Click it, then drag it to the node that should read it</source>
        <translation>先单击，再拖到应读取它的节点</translation>
    </message>
    <message>
        <source>Matches of your rule</source>
        <translation>你的规则的匹配项</translation>
    </message>
    <message>
        <source>the edit is refused: %1</source>
        <translation>编辑被拒绝：%1</translation>
    </message>
    <message>
        <source>No step changes the results, and a batch gives what its samples give alone.</source>
        <translation>没有步骤改变结果，且批次与各样本单独运行的结果一致。</translation>
    </message>
    <message>
        <source>this opscope was built without %1</source>
        <translation>此 opscope 构建时未包含 %1</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
</context>
</TS>
