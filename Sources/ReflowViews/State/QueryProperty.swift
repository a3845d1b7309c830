import ReflowInterpreter
import ReflowSwiftData

/// SwiftData's `@Query`.
struct QueryProperty: DynamicProperty {
    static let typeName: Symbol = "Query"
    static let contextKey: Symbol = "modelContext"

    let request: FetchRequest

    var nativeDescription: String { "Query" }

    func isSame(as other: any NativeValue) -> Bool { (other as? QueryProperty)?.request.isSame(as: request) == true }

    func installed(as property: StoredProperty, in scope: Scope) throws -> Value {
        var held = HeldProperty(typeName: Self.typeName, value: .array([]), position: property.position)
        guard let store: ModelStore = scope.environment[Self.contextKey]?.native() else {
            held.caveat = "no modelContainer is in the environment, so the @Query \(property.name) is empty"
            return held.asValue
        }
        let interpreter = scope.interpreter
        var request = request
        let type = scope.expansion.input.declaredType.flatMap { interpreter.type(of: property, in: $0) }
        request.model = type?.element?.model ?? interpreter.type(of: property)?.element?.model ?? request.model
        let found = try interpreter.at(property.position) { try store.fetch(request, in: interpreter) }
        held.value = .array(found, interpreter.form(request.model.map { .declared($0) }))
        return held.asValue
    }
}

extension Vocabulary {
    mutating func declareSwiftData() {
        library.addSwiftData()
        library.define(QueryProperty.typeName, wrapper: .needsNothing) { type in
            type.initializer(FetchRequest.queryForms) { QueryProperty(request: try FetchRequest(query: &$0)).asValue }
            // Outside an installed view, it is empty.
            type.property("wrappedValue") {
                $0.receiver.native(HeldProperty.self)?.read(in: $0.interpreter) ?? .array([])
            }
        }
        modifier("modelContainer(_ container: ModelContainer); modelContext(_ context: ModelContext)") { call in
            guard let store: ModelStore = try call.optional() else { return .none }
            return .whole { content, scope in try scope.expand(content, with: store) }
        }
        modifier(
            """
            modelContainer(for _: Any, inMemory _: Bool = false, isAutosaveEnabled _: Bool = true,
                isUndoEnabled _: Bool = false, onSetup: ((Result<ModelContainer, Error>) -> Void)? = nil)
            """
        ) { call in
            let (setUp, place) = (call.closure("onSetup"), call.position)
            return .whole { content, scope in
                let interpreter = scope.interpreter
                let cell = try scope.runtime.sharedCell("store \(place.file):\(place.line)") {
                    let store = ModelStore(in: interpreter).asValue
                    let result = try interpreter.send(
                        "success", to: .type(interpreter.libraryType("Result")), [Argument(store)])
                    if let setUp, let result { _ = try interpreter.call(setUp, [result]) }
                    return store
                }
                return try scope.expand(content, with: interpreter.read(cell).native())
            }
        }
    }
}

extension Scope {
    /// Updating the store reads every relationship, so this runs again when one changes.
    fileprivate func expand(_ content: Value, with store: ModelStore?) throws -> [Element] {
        try store?.update(in: interpreter)
        var inner = self
        inner.environment[QueryProperty.contextKey] = store?.context.asValue
        return try inner.expandContent(content)
    }
}
