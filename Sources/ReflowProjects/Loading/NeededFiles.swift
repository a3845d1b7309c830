import ReflowInterpreter

/// Picks the files that some others need, by the names that they use, so that opening one file does not parse a
/// whole project. It errs on the side of a few files too many.
struct NeededFiles {
    /// Indices into the candidates, in the order in which the need arose.
    private(set) var needed: [Int] = []
    /// The files that wait for a name to be used, and for a type to be declared. Names are their symbols' keys.
    private var waitingForUse: [UInt64: [Int]] = [:]
    private var waitingForType: [UInt64: [Int]] = [:]

    init(by primary: [SourceFile], among candidates: [SourceFile]) {
        let indices: [FileIndex] = LargeStack.mapConcurrently(primary + candidates) { FileIndex($0.text) }
        let offers: [FileIndex] = Array(indices.dropFirst(primary.count))
        var own: [String: Set<Symbol>] = [:]
        for (file, index) in zip(primary, indices) {
            own[file.module.id, default: []].formUnion(index.declarations.filter(\.isTopLevelType).map(\.name))
        }
        for (file, index) in offers.enumerated() { wait(file, for: index, besides: own[candidates[file].module.id]) }

        var isTaken: [Bool] = offers.map { _ in false }
        var wave: [FileIndex] = Array(indices.prefix(primary.count))
        var woken: [Int] = offers.indices.filter { offers[$0].isReexporting }
        repeat {
            for index in wave { woken += wake(by: index) }
            let fresh: [Int] = Set(woken).filter { !isTaken[$0] }.sorted()
            for file in fresh { isTaken[file] = true }
            needed += fresh
            (wave, woken) = (fresh.map { offers[$0] }, [])
        } while !wave.isEmpty
    }

    private mutating func wait(_ file: Int, for index: FileIndex, besides own: Set<Symbol>?) {
        for declaration in index.declarations where !declaration.isPrivate {
            let name: Symbol = declaration.name
            switch (declaration.kind, declaration.owner.map { index.declarations[$0] }) {
            case (.extending(let addsConformance), _):
                waitingForType[name.key, default: []].append(file)
                if addsConformance { waitingForUse[name.key, default: []].append(file) }
            case (_, nil):
                if own?.contains(name) != true { waitingForUse[name.key, default: []].append(file) }
            case (let kind, let owner?):
                guard case .extending = owner.kind else { continue }
                waitingForUse[(kind == .nameless ? owner.name : name).key, default: []].append(file)
            }
        }
    }

    private mutating func wake(by index: FileIndex) -> [Int] {
        var woken: [Int] = []
        for reference in index.references { woken += waitingForUse.removeValue(forKey: reference.key) ?? [] }
        for type in index.declarations where type.kind == .type {
            woken += waitingForType.removeValue(forKey: type.name.key) ?? []
        }
        return woken
    }
}
