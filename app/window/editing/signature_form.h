#pragma once

#include "core/ops/registry.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace opscope {

/// The other inputs and the attributes of an op that is to be put on an edge.
class SignatureForm : public QWidget {
    Q_OBJECT

public:
    SignatureForm();

    /// Does nothing if it has this op already. Throws Invalid, and is then empty, if the op cannot be inserted.
    void setOp(const OpId& op);
    /// The op as a function of a value of this type, in ONNX's text syntax. Throws Invalid for what is wrong or
    /// missing.
    std::string graphText(DType dtype) const;
    /// Those that are typed as names, and are further inputs of that function.
    std::vector<std::string> operandNames() const;

    /// The ops of a domain that can be.
    static QStringList insertableOps(const OpId& like);

signals:
    void changed();

private:
    QLineEdit* addField(const std::string& name, const QString& placeholder, const std::string& doc);

    QFormLayout* m_form;
    OpId m_op;
    const Signature* m_signature = nullptr;
    /// From the second input on.
    std::vector<QLineEdit*> m_inputs;
    std::vector<std::pair<const AttributeSpec*, QLineEdit*>> m_attributes;
};

} // namespace opscope
