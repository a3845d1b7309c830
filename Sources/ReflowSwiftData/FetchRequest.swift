import ReflowFoundation
import ReflowInterpreter

/// A `FetchDescriptor`, or what a `@Query` asks for.
package struct FetchRequest: NativeValue {
    package static let typeName: Symbol = "FetchDescriptor"

    /// Nil until something tells it.
    package var model: DeclaredType?
    var predicate: PredicateValue?
    var order: [SortKey] = []
    var limit: Int?
    var offset: Int?

    package var nativeDescription: String { "FetchDescriptor<\(model?.name ?? "")>" }

    package func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? FetchRequest else { return false }
        return (model?.key, limit, offset) == (other.model?.key, other.limit, other.offset)
            && Value.array([predicate.asValue] + order.map(\.asValue)).isSame(
                as: .array([other.predicate.asValue] + other.order.map(\.asValue)))
    }

    /// The forms of `Query`'s initializer.
    package static let queryForms: String = """
        init(filter: Predicate? = nil, sort: Any = [], order: SortOrder = .forward, animation _: Animation? = nil,
            transaction _: Transaction? = nil)
        init(_ descriptor: FetchDescriptor, animation _: Animation? = nil, transaction _: Transaction? = nil)
        """
}

extension FetchRequest {
    package init(query call: inout Call) throws {
        if let descriptor: FetchRequest = try call.optional() {
            self = descriptor
            return
        }
        self.init(predicate: try call.optional("filter"))
        if let path: MemberChain = try call.optional("sort") {
            order = [
                SortKey(
                    descriptor: path, isReversed: try call.value("order").map(call.interpreter.describe) == "reverse")
            ]
        } else {
            order = try call.sortDescriptors("sort")
        }
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer("init(predicate: Predicate? = nil, sortBy: [SortDescriptor] = [])") { call in
            try FetchRequest(
                model: call.this(RuntimeType.self).parts.first?.model, predicate: call.optional("predicate"),
                order: call.sortDescriptors("sortBy")
            ).asValue
        }
        type.field("predicate: Predicate?", \FetchRequest.predicate)
        type.field("sortBy: [SortDescriptor]", \FetchRequest.order)
        type.field("fetchLimit: Int?", \FetchRequest.limit)
        type.field("fetchOffset: Int?", \FetchRequest.offset)
        // These choose only when objects are loaded.
        type.property("propertiesToFetch: [AnyKeyPath]; relationshipKeyPathsForPrefetching: [AnyKeyPath]") { _ in
            .array([])
        } set: { _, _ in
        }
    }
}

extension RuntimeType {
    /// The class, if it is a `@Model`.
    package var model: DeclaredType? {
        if case .declared(let type) = self, type.conforms(to: "PersistentModel") { type } else { nil }
    }
}

extension Call {
    fileprivate mutating func sortDescriptors(_ label: Symbol) throws -> [SortKey] {
        guard let given = peek(label), given.isArray else { return [] }
        let descriptor = interpreter.libraryType("SortDescriptor")
        return try sequence(label).map { element in
            guard let key: SortKey = try interpreter.coerce(element, to: descriptor).native() else { throw Mismatch() }
            return key
        }
    }
}
