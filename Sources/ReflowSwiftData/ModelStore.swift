import ReflowFoundation
import ReflowInterpreter

/// A `ModelContainer`, or any of its contexts. Its objects live in the heap, so it starts empty and `undo` covers it.
package struct ModelStore: NativeValue, Equatable {
    private struct Links: NativeValue, Equatable {
        static let typeName: Symbol = "ModelLinks"

        var all: Set<ModelLink> = []
    }

    package static let typeName: Symbol = "ModelContext"
    static let containerName: Symbol = "ModelContainer"

    package var typeName: Symbol = Self.containerName
    /// In the order of their insertion.
    private let contents: Cell
    private let links: Cell

    package init(in interpreter: Interpreter) {
        contents = interpreter.makeCell(.array([]))
        links = interpreter.makeCell(Links().asValue)
    }

    package var nativeDescription: String { "\(typeName)(\(contents.serial))" }

    package var context: ModelStore { named(Self.typeName) }
    var container: ModelStore { named(Self.containerName) }

    package static func == (left: ModelStore, right: ModelStore) -> Bool { left.contents === right.contents }

    /// Where an object's `modelContext` is kept.
    static func contextCell(of object: Instance, in interpreter: Interpreter) -> Cell {
        interpreter.globalCell(named: "context of \(object.serial)")
    }

    func objects(in interpreter: Interpreter) throws -> [Instance] {
        guard case .array(let values, _) = interpreter.read(contents) else { return [] }
        try interpreter.charge(values.count / 8)
        return values.compactMap(\.instance)
    }

    func insert(_ object: Instance, in interpreter: Interpreter) throws {
        let known = try objects(in: interpreter)
        guard !known.contains(where: { $0 === object }) else { return }
        keep(known + [object], in: interpreter)
    }

    func delete(_ doomed: [Instance], in interpreter: Interpreter) throws {
        try update(in: interpreter)
        var graph = try ModelGraph(objects(in: interpreter), in: interpreter)
        try graph.delete(doomed)
        keep(graph.objects, in: interpreter)
    }

    /// Does what SwiftData does as properties are set: inserts relatives, and keeps unique values and inverses true.
    package func update(in interpreter: Interpreter) throws {
        var graph = try ModelGraph(objects(in: interpreter), in: interpreter)
        try graph.addRelatives()
        try graph.mergeDuplicates()
        let agreed = try graph.matchInverses(since: interpreter.read(links).native(Links.self)?.all ?? [])
        interpreter.write(Links(all: agreed).asValue, to: links)
        keep(graph.objects, in: interpreter)
    }

    package func fetch(_ request: FetchRequest, in interpreter: Interpreter) throws -> [Value] {
        try update(in: interpreter)
        let all = try objects(in: interpreter).map(Value.object)
        let models = Set(all.compactMap(\.declaredType?.key))
        guard let name = request.model?.name ?? (models.count > 1 ? nil : all.first?.declaredType?.name ?? "") else {
            interpreter.warn("cannot tell which model is fetched here, so nothing is found")
            return []
        }
        let found = try all.filter {
            try interpreter.conforms($0, to: Symbol(name))
                && request.predicate?.holds(for: $0, in: interpreter) != false
        }
        let rest = try SortKey.sort(found, by: request.order, in: interpreter).dropFirst(max(request.offset ?? 0, 0))
        return Array(rest.prefix(request.limit.flatMap { $0 > 0 ? $0 : nil } ?? rest.count))
    }

    private func keep(_ objects: [Instance], in interpreter: Interpreter) {
        guard case .array(let values, _) = interpreter.read(contents) else { return }
        let old = values.compactMap(\.instance)
        let shared = zip(old, objects).prefix { $0 === $1 }.count
        guard shared < max(old.count, objects.count) else { return }
        let staying = Set(objects[shared...].map(\.serial))
        for object in old[shared...] + objects[shared...] {
            interpreter.write(
                staying.contains(object.serial) ? context.asValue : .null,
                to: Self.contextCell(of: object, in: interpreter))
        }
        interpreter.write(.array(objects.map(Value.object)), to: contents)
    }

    private func named(_ name: Symbol) -> ModelStore {
        var copy = self
        copy.typeName = name
        return copy
    }
}
