import ReflowFoundation
import ReflowInterpreter

/// A `Schema` or a `ModelConfiguration`. A store here is always in memory and takes any model, so they say nothing.
private struct StoreOption: NativeValue, Equatable {
    static let typeName: Symbol = "ModelConfiguration"

    let typeName: Symbol
}

extension Library {
    package mutating func addSwiftData() {
        define(
            "PersistentModel", conformances: ["AnyObject", "Hashable", "Identifiable", "Observable"], isProtocol: true,
            Self.addModelMembers)
        define(FetchRequest.typeName, generics: ["T"], FetchRequest.define)
        define(ModelStore.containerName, conformances: ["AnyObject", "Equatable"], Self.addContainerMembers)
        define(ModelStore.typeName, conformances: ["AnyObject", "Equatable"], Self.addContextMembers)
        let options: KeyValuePairs<Symbol, String> = [
            "Schema": "init(_ _: [Any], version _: Any? = nil); init(versionedSchema _: Any)",
            "ModelConfiguration": """
            init(_ _: String? = nil, schema _: Schema? = nil, url _: URL? = nil, isStoredInMemoryOnly _: Bool = false,
                allowsSave _: Bool = true, groupContainer _: Any? = nil, cloudKitDatabase _: Any? = nil)
            init(for _: Any..., isStoredInMemoryOnly _: Bool = false)
            """,
        ]
        for (name, forms) in options {
            define(name) { $0.initializer(forms) { _ in StoreOption(typeName: name).asValue } }
        }
    }

    @Sendable private static func addModelMembers(to type: inout NativeMembers) {
        type.property("persistentModelID: Int") { call in
            guard let object = call.receiver.instance else { throw Call.Mismatch() }
            return .int(Int(truncatingIfNeeded: object.serial))
        }
        type.property("modelContext: ModelContext?") { call in
            guard let object = call.receiver.instance else { throw Call.Mismatch() }
            return call.interpreter.read(ModelStore.contextCell(of: object, in: call.interpreter)).asOptional
        }
    }

    @Sendable private static func addContainerMembers(to type: inout NativeMembers) {
        type.initializer("init(for _: Any..., migrationPlan _: Any? = nil, configurations _: Any...)") {
            ModelStore(in: $0.interpreter).asValue
        }
        type.property("mainContext: ModelContext") { try $0.this(ModelStore.self).context.asValue }
        type.method("deleteAllData()") { call in
            let store: ModelStore = try call.this()
            try store.delete(store.objects(in: call.interpreter), in: call.interpreter)
            return .void
        }
    }

    @Sendable private static func addContextMembers(to type: inout NativeMembers) {
        type.initializer("init(_ container: ModelContainer)") { try ($0.required() as ModelStore).context.asValue }
        type.property("container: ModelContainer") { try $0.this(ModelStore.self).container.asValue }
        type.property("autosaveEnabled: Bool", isMutating: false) { _ in
            .bool(true)
        } set: { _, _ in
        }
        type.method("insert(_ model: some PersistentModel); delete(_ model: some PersistentModel)") { call in
            let store: ModelStore = try call.this()
            guard let object = call.value()?.instance else { throw Call.Mismatch() }
            try call.name == "insert"
                ? store.insert(object, in: call.interpreter) : store.delete([object], in: call.interpreter)
            return .void
        }
        type.method("delete(model: Any, where predicate: Predicate? = nil)") { call in
            let store: ModelStore = try call.this()
            let request = try FetchRequest(
                model: (call.required("model") as RuntimeType).model, predicate: call.optional("where"))
            try store.delete(store.fetch(request, in: call.interpreter).compactMap(\.instance), in: call.interpreter)
            return .void
        }
        type.method("save(); processPendingChanges(); transaction(block: () -> Void)") { call in
            if let block = call.closure("block") { _ = try call.interpreter.invoke(block) }
            try call.this(ModelStore.self).update(in: call.interpreter)
            return .void
        }
        type.method(
            "fetch<T>(_ descriptor: FetchDescriptor<T>, batchSize _: Int = 0) -> [T]; fetchCount<T>(_ descriptor: FetchDescriptor<T>) -> Int"
        ) { call in
            var request: FetchRequest = try call.required()
            request.model = request.model ?? call.interpreter.resultType(of: call)?.element?.model
            let found = try call.this(ModelStore.self).fetch(request, in: call.interpreter)
            return call.name == "fetch"
                ? .array(found, call.interpreter.form(request.model.map { .declared($0) })) : .int(found.count)
        }
        type.method("model(for identifier: Int) -> Any; registeredModel(for identifier: Int) -> Any?") { call in
            let serial = try UInt64(truncatingIfNeeded: call.required("for") as Int)
            let object = try call.this(ModelStore.self).objects(in: call.interpreter).first { $0.serial == serial }.map(
                Value.object)
            return call.name == "model" ? object ?? .null : .optional(object)
        }
    }
}
