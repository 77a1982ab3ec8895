#pragma once

#include "core/ir/tensor.h"
#include "importers/source_file.h"

#include <map>

namespace opscope {

namespace graphdef {
class CheckpointEntry;
}

/// The tensors in PREFIX.index and its PREFIX.data-* shards. The index names no file, so none outside is ever read.
class Checkpoint {
public:
    /// Reads the index. Throws an Error that names it.
    explicit Checkpoint(std::string prefix);

    bool contains(const std::string& key) const { return m_entries.contains(key); }

    /// A tensor that is read, and held against its checksum, when first needed; if its shard is missing or damaged,
    /// that read throws. `slice` picks a part, as RestoreV2 writes it: "64 5 0,32:-". Throws Error if the index has no
    /// such tensor.
    Tensor tensor(const std::string& key, const std::string& slice = {});

    /// What is wrong with the shards of the tensors asked for so far, as far as shows without reading them.
    std::vector<std::string> faults() const;
    /// The shards that those tensors lie in.
    std::vector<std::shared_ptr<const void>> files() const;

private:
    struct Shard {
        std::string path;
        /// Null if it cannot be opened.
        std::shared_ptr<const SourceFile> file{};
        std::string fault{};
    };

    graphdef::CheckpointEntry entry(const std::string& key) const;
    Shard& shard(int number);
    /// A whole tensor or one stored slice of it; `name` is for messages.
    Tensor piece(const graphdef::CheckpointEntry& entry, const std::string& name);

    std::string m_prefix;
    std::map<std::string, std::string> m_entries;
    int m_shardCount = 0;
    std::map<int, Shard> m_shards;
};

/// A tensor whose type and shape are known, and whose elements throw Invalid when they are read.
Tensor unreadableTensor(DType dtype, Shape shape, std::string reason);

} // namespace opscope
