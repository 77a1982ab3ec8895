#include "views/run/memory_dialog.h"

#include "core/ir/tensor.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include <algorithm>

namespace opscope {
namespace {

constexpr const char* budgetKey = "run/cache-budget";
constexpr const char* limitKey = "run/memory-limit";
constexpr unsigned mebibyteBits = 20;

/// The limit before any choice of the user's was put into force.
size_t defaultLimit()
{
    static const size_t limit = tensorMemoryLimit();
    return limit;
}

size_t defaultBudget()
{
    return defaultLimit() / 3;
}

size_t storedSize(const char* key, size_t otherwise)
{
    const qulonglong bytes = QSettings().value(key).toULongLong();
    return bytes > 0 ? bytes : otherwise;
}

int mebibytesOf(size_t bytes)
{
    return static_cast<int>(std::min<size_t>(bytes >> mebibyteBits, 1U << 30U));
}

/// A default is not stored, so that it follows the machine.
void storeSize(const char* key, int mebibytes, size_t otherwise)
{
    if (mebibytes == mebibytesOf(otherwise))
        QSettings().remove(key);
    else
        QSettings().setValue(key, static_cast<qulonglong>(mebibytes) << mebibyteBits);
}

} // namespace

size_t cacheBudget()
{
    return storedSize(budgetKey, defaultBudget());
}

void restoreMemoryLimit()
{
    setTensorMemoryLimit(storedSize(limitKey, defaultLimit()));
}

MemoryDialog::MemoryDialog(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Memory"));
    setMinimumWidth(460);
    auto* form = new QFormLayout(this);
    const auto addSize = [&](const QString& name, const QString& label, size_t bytes, const QString& hint) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(1, mebibytesOf(SIZE_MAX));
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        box->setSuffix(tr(" MiB"));
        box->setValue(mebibytesOf(bytes));
        QLabel* note = makeNote(name + "-hint");
        note->setText(hint);
        note->setForegroundRole(QPalette::PlaceholderText);
        note->setContentsMargins(0, 0, 0, 10);
        form->addRow(label, box);
        form->addRow(note);
        return box;
    };
    QSpinBox* budget =
        addSize("memory-budget", tr("&Kept values:"), cacheBudget(),
                tr("For the runs of one model, and for a comparison. What does not fit is computed again."));
    QSpinBox* limit = addSize("memory-tensor", tr("&Largest tensor:"), tensorMemoryLimit(),
                              tr("A node whose result would be larger fails before it takes the memory."));
    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    form->addRow(buttons);
    resize(minimumWidth(), heightForWidth(minimumWidth()));

    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [=] {
        budget->setValue(mebibytesOf(defaultBudget()));
        limit->setValue(mebibytesOf(defaultLimit()));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=] {
        storeSize(budgetKey, budget->value(), defaultBudget());
        storeSize(limitKey, limit->value(), defaultLimit());
        restoreMemoryLimit();
    });
}

} // namespace opscope
