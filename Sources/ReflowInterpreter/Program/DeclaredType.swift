/// A struct, class, enum or protocol of a program, with all its extensions.
package final class DeclaredType: Sendable {
    package enum Kind: Sendable {
        case structure, classType, enumeration, protocolType
    }

    /// What only its members can tell, and so waits until they are parsed.
    private struct Storage: Sendable {
        let properties: [StoredProperty]
        let key: UInt64
        let hasImplicitInitializer: Bool
        let isObservable: Bool
    }

    /// All that it inherits from or conforms to, nearest first.
    package let conformances: [Symbol]
    let declaration: TypeDeclaration
    /// Itself, then its superclasses, then its protocols.
    let ancestors: [TypeIndex.Owner]
    /// Its generic arguments and those of the types around it, as far as they are known.
    let bindings: [GenericBinding]
    private let origin: DeclaredType?
    private let storage: Once<Storage>

    private init(_ origin: DeclaredType, bindings: [GenericBinding]) {
        self.origin = origin
        self.bindings = bindings
        conformances = origin.conformances
        declaration = origin.declaration
        ancestors = origin.ancestors
        storage = origin.storage
    }

    init(_ declaration: TypeDeclaration, index: TypeIndex) {
        bindings = []
        origin = nil
        storage = Once()
        self.declaration = declaration
        var ancestors: [TypeIndex.Owner] = []
        ancestors.reserveCapacity(4)
        ancestors.append(.declared(declaration))
        func inherit(_ names: ArraySlice<TypeName>) {
            for name in names {
                let owner: TypeIndex.Owner = index.owner(of: name.path, from: name.scope)
                if !ancestors.contains(where: { $0.key == owner.key }) { ancestors.append(owner) }
            }
        }
        var next: Int = 0
        while next < ancestors.count {
            if case .declared(let type) = ancestors[next] {
                inherit(type.inherited.dropFirst(type.rawType == nil ? 0 : 1))
            }
            for addition in index.extensions[key: ancestors[next].key] ?? [] {
                inherit(index.conformances(addedBy: addition)[...])
            }
            next += 1
        }
        let addedByMacros: [Symbol] =
            declaration.attributes.contains("Model")
            ? ["PersistentModel", "Identifiable", "Hashable"]
            : declaration.attributes.contains("Observable") ? ["Observable"] : []
        for owner in addedByMacros.map(TypeIndex.Owner.library)
        where !ancestors.contains(where: { $0.key == owner.key }) {
            ancestors.append(owner)
        }
        if ancestors.dropFirst().contains(where: \.isClass) {
            ancestors[1...] = (ancestors[1...].filter(\.isClass) + ancestors[1...].filter { !$0.isClass })[...]
        }
        self.ancestors = ancestors

        conformances = ancestors.dropFirst().map { (owner: TypeIndex.Owner) in
            switch owner {
            case .declared(let type): type.name
            case .library(let name): name
            }
        }
    }

    package var name: String { declaration.name.text }
    package var qualifiedName: String { declaration.inner.qualifiedName }
    package var kind: Kind { declaration.kind }
    /// Its identity, the same after a reload.
    package var key: UInt64 { declaration.inner.key }
    package var position: SourcePosition { declaration.position }
    package var lines: ClosedRange<Int> { declaration.lines }
    /// Whether it was made for a preview.
    package var isSynthesized: Bool { declaration.isSynthesized }
    /// Such as `main` and `Observable`.
    package var attributes: [Symbol] { declaration.attributes }
    package var caseNames: [Symbol] { declaration.members.cases.map(\.name) }

    /// One for each of its own generic parameters.
    package var arguments: [RuntimeType] { declaration.inner.generics.map { binding(of: $0) ?? .undetermined } }

    /// The type as it is declared, with no generic arguments.
    package var unspecialized: DeclaredType { origin ?? self }

    /// A superclass's come first.
    package var storedProperties: [StoredProperty] { storage.box(makeStorage).content.properties }
    /// Equal for two versions of a type whose instances can stand in for each other.
    var layoutKey: UInt64 { storage.box(makeStorage).content.key }
    /// Whether Swift makes it an initializer.
    var hasImplicitInitializer: Bool { storage.box(makeStorage).content.hasImplicitInitializer }

    var isObservable: Bool { storage.box(makeStorage).content.isObservable }

    package func conforms(to name: Symbol) -> Bool { conformances.contains(name) }

    /// With only the generic arguments of the types around it.
    var withoutOwnArguments: DeclaredType {
        bindings.isEmpty ? self : specialized(bindings.filter { !declaration.inner.generics.contains($0.name) })
    }

    func binding(of name: Symbol) -> RuntimeType? { bindings.first { $0.name == name }?.type }

    func specialized(_ bindings: [GenericBinding]) -> DeclaredType {
        let known: [GenericBinding] = bindings.filter { !$0.type.isUndetermined && !$0.type.isOversized }
        return known.isEmpty
            ? unspecialized : DeclaredType(unspecialized, bindings: known.sorted { $0.name.key < $1.name.key })
    }

    private func makeStorage() -> Storage {
        var properties: [StoredProperty] = []
        for case .declared(let type) in ancestors.reversed() where type === declaration || type.kind == .classType {
            properties += type.members.variables.filter(\.isStoredInInstance)
        }
        return Storage(
            properties: properties,
            key: properties.reduce(key) { StableHash.mix($0, $1.name.key &+ ($1.wrapper?.key ?? 0)) },
            hasImplicitInitializer: (kind == .structure || kind == .classType) && !declaration.hasDesignatedInitializer,
            isObservable: conforms(to: "ObservableObject")
                || attributes.contains { $0 == "Observable" || $0 == "Model" })
    }
}
