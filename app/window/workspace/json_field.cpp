#include "app/window/workspace/json_field.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace opscope {

void JsonField::refuse(const std::string& cause) const
{
    throw Invalid(m_place.empty() ? cause : tr("%1: %2", m_place, cause));
}

void JsonField::expect(QJsonValue::Type type, const std::string& cause) const
{
    if (isGiven() && m_value.type() != type)
        refuse(cause);
}

JsonField JsonField::operator[](const QString& key) const
{
    expect(QJsonValue::Object, tr("an object is needed"));
    return JsonField(m_value[key], (m_place.empty() ? "" : m_place + '.') + key.toStdString());
}

JsonField JsonField::required() const
{
    if (!isGiven())
        refuse(tr("it is missing"));
    return *this;
}

std::vector<JsonField> JsonField::items() const
{
    expect(QJsonValue::Array, tr("a list is needed"));
    const QJsonArray array = m_value.toArray();
    std::vector<JsonField> fields;
    fields.reserve(static_cast<size_t>(array.size()));
    for (qsizetype i = 0; i < array.size(); ++i)
        fields.emplace_back(array[i], m_place + '[' + std::to_string(i) + ']');
    return fields;
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const
{
    expect(QJsonValue::Object, tr("an object is needed"));
    std::vector<std::pair<std::string, JsonField>> fields;
    for (const QString& key : m_value.toObject().keys())
        fields.emplace_back(key.toStdString(), (*this)[key]);
    return fields;
}

QString JsonField::string() const
{
    expect(QJsonValue::String, tr("a string is needed"));
    return m_value.toString();
}

std::vector<std::string> JsonField::texts() const
{
    std::vector<std::string> all;
    for (const JsonField& item : items())
        all.push_back(item.text());
    return all;
}

bool JsonField::flag() const
{
    expect(QJsonValue::Bool, tr("true or false is needed"));
    return m_value.toBool();
}

double JsonField::number() const
{
    expect(QJsonValue::Double, tr("a number is needed"));
    return m_value.toDouble();
}

int64_t JsonField::integer() const
{
    // Only for what is no integer does the result depend on the default.
    if (isGiven() && m_value.toInteger(0) != m_value.toInteger(1))
        refuse(tr("a whole number is needed"));
    return m_value.toInteger();
}

size_t JsonField::count() const
{
    if (integer() < 0)
        refuse(tr("it cannot be negative"));
    return static_cast<size_t>(integer());
}

size_t JsonField::indexIn(std::span<const char* const> words) const
{
    const auto found = std::ranges::find(words, text());
    if (isGiven() && found == words.end())
        refuse(tr("“%1” is not one of %2", text(), join({words.begin(), words.end()})));
    return isGiven() ? static_cast<size_t>(found - words.begin()) : 0;
}

} // namespace opscope
