// Comparisons, logic and selection.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"

namespace opscope::tf {
namespace {

/// Throws NotKnown if that depends on sizes that are still open.
bool shapesBroadcast(const Dims& a, const Dims& b)
{
    for (auto x = a.rbegin(), y = b.rbegin(); x != a.rend() && y != b.rend(); ++x, ++y) {
        if (*x != 1 && *y != 1 && *x != *y && x->number() != y->number())
            return false;
    }
    return true;
}

/// A conversion takes open sizes to fit. If they do not, its result fails where TensorFlow gives one `false`.
bool isMismatch(const Expander& e)
{
    try {
        return !shapesBroadcast(e.input(0).dims(), e.input(1).dims());
    } catch (const NotKnown&) {
        if (e.mode() != Expander::Mode::Record)
            throw;
        return false;
    }
}

Term equal(Expander& e)
{
    if (!e.flag("incompatible_shape_error") && isMismatch(e))
        return e.scalar(0, DType::Bool);
    constexpr int stringsOpset = 19;
    const int opset = e.fact(0).dtype == DType::String ? stringsOpset : expansionOpset;
    return e.apply({onnxDomain, "Equal", opset}, e.inputs()).front();
}

void select(Expander& e)
{
    Term condition = e.input(0);
    const Term ifTrue = e.input(1);
    requireSameShape(ifTrue, e.input(2));
    if (condition.rank() == 1) {
        if (condition.dim(0).differsFrom(ifTrue.dim(0)))
            throw Invalid(tr("the condition has %1 entries, but there are %2 rows", condition.dim(0), ifTrue.dim(0)));
        condition = unsqueeze(condition, countUp(1, ifTrue.rank()));
    } else if (condition.rank() > 1) {
        requireSameShape(condition, ifTrue);
    }
    e.setOutput(0, where(condition, ifTrue, e.input(2)));
}

} // namespace

void defineLogic(OpTable& table)
{
    table.category(Category::Math, {Role::Elementwise});
    table.op("Equal").summary(tr("Whether x equals y.")).traits({Trait::Commutative}).expansion([](Expander& e) {
        e.setOutput(0, equal(e));
    });
    table.op("NotEqual")
        .summary(tr("Whether x differs from y."))
        .traits({Trait::Commutative})
        .expansion([](Expander& e) { e.setOutput(0, unary("Not", equal(e))); });
    table.op("Less").summary(tr("Whether x is less than y.")).expansion(sameAs("Less"));
    table.op("LessEqual").summary(tr("Whether x is at most y.")).expansion(sameAs("LessOrEqual"));
    table.op("Greater").summary(tr("Whether x is greater than y.")).expansion(sameAs("Greater"));
    table.op("GreaterEqual").summary(tr("Whether x is at least y.")).expansion(sameAs("GreaterOrEqual"));
    table.op("ApproximateEqual")
        .summary(tr("Whether x and y differ by less than a tolerance."))
        .expansion([](Expander& e) {
            requireSameShape(e.input(0), e.input(1));
            e.setOutput(0, binary("Less", unary("Abs", e.input(0) - e.input(1)), e.real("tolerance")));
        });

    const std::initializer_list<Trait> inAnyOrder{Trait::Commutative};
    table.op("LogicalAnd").summary(tr("Whether both x and y are true.")).traits(inAnyOrder).expansion(sameAs("And"));
    table.op("LogicalOr").summary(tr("Whether x or y is true.")).traits(inAnyOrder).expansion(sameAs("Or"));
    table.op("LogicalNot").summary(tr("Whether x is false.")).expansion(sameAs("Not"));

    table.op("SelectV2")
        .like("Where")
        .summary(tr("Takes from t where the condition holds and from e elsewhere, broadcasting all three."))
        .expansion(sameAs("Where"));

    // Its condition may pick whole rows.
    table.category(Category::Math, {}, cost::perResult(1));
    table.op("Select")
        .like("Where")
        .summary(tr("Takes from t where the condition holds and from e elsewhere; a vector chooses whole rows."))
        .expansion(select);
}

} // namespace opscope::tf
