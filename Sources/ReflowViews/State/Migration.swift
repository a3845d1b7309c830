import ReflowInterpreter

/// Copies values from one version of a program into the next.
struct Migration {
    private let heap: Heap
    /// Gives each cell's value from before any later write.
    private let untouched: Heap = Heap()
    private let interpreter: Interpreter
    private var objects: [UInt64: Value] = [:]
    /// Whether an object had to be left behind with the tasks or subscriptions that it holds.
    private(set) var hasDroppedWork: Bool = false
    private var inspected: Set<UInt64> = []

    init(from heap: Heap, to interpreter: Interpreter) {
        self.heap = heap
        self.interpreter = interpreter
    }

    /// Whether the cell, or an object that it holds, was written after it was made. Untouched state starts afresh,
    /// so that an edit to its initial value shows.
    mutating func hasChanged(_ cell: Cell) -> Bool {
        inspected = []
        return isRevised(cell)
    }

    /// Nil when the value holds code, or a type whose shape has changed.
    mutating func migrate(_ value: Value) -> Value? {
        guard !isLive(value) else { return nil }
        switch value {
        case .function, .built, .keyPath: return nil
        case .native(let box): return box.payload is ViewValue || box.payload is ModifiedView ? nil : value
        case .wrapped(let inner): return migrate(inner)?.asOptional
        case .array(let elements, _): return migrate(elements).map { .array($0) }
        case .record(let record):
            guard let type = successor(of: record.type), let fields = migrate(record.fields) else { return nil }
            return .record(Record(type: type, fields: fields))
        case .enumCase(let old):
            guard let type = successor(of: old.type), type.caseNames.contains(old.name) else { return nil }
            if type === old.type || !old.payload.isEmpty { return value }
            return try? interpreter.member(old.name, of: .type(.declared(type)))
        case .object(let old): return migrate(old)
        default: return value
        }
    }

    private mutating func migrate(_ values: [Value]) -> [Value]? {
        let migrated: [Value] = values.compactMap { migrate($0) }
        return migrated.count == values.count ? migrated : nil
    }

    private mutating func migrate(_ old: Instance) -> Value? {
        if let made = objects[old.serial] { return made }
        guard let type = successor(of: old.type) else { return nil }
        guard !old.cells.contains(where: { isLive(heap[$0]) }) else {
            hasDroppedWork = true
            return nil
        }
        let cells: [Cell] = old.cells.map { _ in interpreter.makeCell(.null) }
        let object: Value = .object(Instance(type: type, cells: cells, serial: interpreter.makeCell(.null).serial))
        objects[old.serial] = object
        for (source, target) in zip(old.cells, cells) {
            interpreter.write(migrate(heap[source]) ?? heap[source], to: target)
        }
        return object
    }

    private func isLive(_ value: Value) -> Bool { !value.natives((any LiveValue).self).isEmpty }

    private mutating func isRevised(_ cell: Cell) -> Bool {
        guard inspected.insert(cell.serial).inserted else { return false }
        let value: Value = heap[cell]
        guard value.isSame(as: untouched[cell]) else { return true }
        guard case .object(let object) = value.unwrapped else { return false }
        return object.cells.contains { isRevised($0) }
    }

    private func successor(of type: DeclaredType) -> DeclaredType? {
        let next: DeclaredType? = interpreter.program.type(named: type.qualifiedName)
        return next?.storedProperties.map(\.name) == type.storedProperties.map(\.name) ? next : nil
    }
}
