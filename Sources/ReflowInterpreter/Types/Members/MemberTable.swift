/// A type's members, gathered from itself, its extensions, its superclasses and its protocols.
final class MemberTable: Sendable {
    /// A stored property, with the way it gets its first value.
    struct Field: Sendable {
        let declaration: VariableDeclaration
        let wrapper: RuntimeType?
        let style: NativeType.Wrapper
    }

    let type: DeclaredType?
    /// The names of the type and of all that it inherits from or conforms to.
    let names: SymbolTable<Bool>
    /// Those of `names` that source declares.
    let declaredNames: [Symbol]
    let members: SymbolTable<MemberGroup>
    let statics: SymbolTable<MemberGroup>
    let natives: [Once<NativeMembers>.Box]
    let fields: [Field]
    /// The parameters of the memberwise initializer, and the field that each sets.
    let memberwise: [FunctionParameter]
    let memberwiseFields: [Int]
    /// What its protocols require, which has no bodies.
    let requirements: SymbolTable<MemberGroup>
    let staticRequirements: SymbolTable<MemberGroup>
    /// The generic parameters of a library type, and all associated types, each with its default.
    let associatedTypes: [Symbol: TypeName?]
    /// The extension that adds a conformance, where that has conditions.
    let conditionalConformances: [Symbol: LexicalScope]
    let deinitializer: SourcePosition?
    /// The syntax errors and undecided `#if` blocks for which some of its members may be missing.
    let omissions: [SourceWarning]

    init(_ root: TypeIndex.Owner, type: DeclaredType?, in resolver: Resolver) {
        let fields: [Field] = (type?.storedProperties ?? []).map { Self.field(for: $0, in: resolver) }
        var names: SymbolTable<Bool> = SymbolTable()
        var members = MemberGroup.Table()
        var statics = MemberGroup.Table()
        var natives: [Once<NativeMembers>.Box] = []
        var (requirements, staticRequirements) = (MemberGroup.Table(), MemberGroup.Table())
        var associatedTypes: [Symbol: TypeName?] = [:]
        var conditionalConformances: [Symbol: LexicalScope] = [:]
        var deinitializer: SourcePosition?
        var omissions: [SourceWarning] = []
        var declaredNames: [Symbol] = []
        for (index, field) in fields.enumerated() { Self.add(field, at: index, to: &members) }
        for property in fields.map(\.declaration) {
            guard case .declared(let inner) = property.storage.innerWrapper.map(resolver.lookUp),
                inner.attributes.contains("propertyWrapper")
            else { continue }
            let message: String =
                "a second property wrapper is not applied, so '\(property.name)' goes without @\(inner.name)"
            omissions.append(SourceWarning(message: message, position: property.position))
        }
        for owner in Self.ancestors(of: root, type: type, in: resolver) {
            var declared: [Members] = []
            switch owner {
            case .declared(let declaration):
                names[declaration.name] = true
                declaredNames.append(declaration.name)
                declared.append(declaration.members)
            case .library(let name):
                names[name] = true
                if let native = resolver.library.types[name], native.name == name {
                    natives.append(native.boxedMembers)
                    for name in native.generics + native.members.typeAliases.map(\.name) {
                        associatedTypes[name] = .some(nil)
                    }
                }
            }
            for addition in resolver.program.index.extensions[key: owner.key] ?? [] {
                declared.append(addition.members)
                for name in addition.inherited.compactMap(\.name) where !addition.inner.genericClause.isEmpty {
                    conditionalConformances[name] = addition.inner
                }
            }
            for part in declared {
                members.add(part, isStatic: false, areGlobal: false)
                statics.add(part, isStatic: true)
                let required = Members(variables: part.requiredVariables, functions: part.requiredFunctions)
                requirements.add(required, isStatic: false)
                staticRequirements.add(required, isStatic: true)
                for (name, fallback) in part.associatedTypes { associatedTypes[name] = .some(fallback) }
                deinitializer = deinitializer ?? part.deinitializer
                if let omission = part.omission { omissions.append(omission) }
                omissions += part.doubts
            }
        }
        self.type = type
        self.names = names
        self.declaredNames = declaredNames
        self.members = members.groups
        self.statics = statics.groups
        self.natives = natives
        self.fields = fields
        self.requirements = requirements.groups
        self.staticRequirements = staticRequirements.groups
        self.associatedTypes = associatedTypes
        self.conditionalConformances = conditionalConformances
        self.deinitializer = deinitializer
        self.omissions = omissions
        memberwiseFields = fields.indices.filter { (index: Int) in
            let storage: VariableDeclaration.Storage = fields[index].declaration.storage
            return !storage.isLazy && !(storage.isConstant && storage.initialValue != nil)
        }
        memberwise = memberwiseFields.map { Self.parameter(for: fields[$0]) }
    }

    func nativeProperty(_ name: Symbol, isStatic: Bool) -> NativeMembers.Accessor? {
        for native in natives {
            if let found = isStatic ? native.content.statics.properties[name] : native.content.instance.properties[name]
            {
                return found
            }
        }
        return nil
    }

    func nativeMethod(_ name: Symbol, isStatic: Bool) -> NativeMembers.Method? {
        for native in natives {
            if let found = isStatic ? native.content.statics.methods[name] : native.content.instance.methods[name] {
                return found.first
            }
        }
        return nil
    }

    func nativeMethods(_ name: Symbol, isStatic: Bool) -> [NativeMembers.Method] {
        var all: [NativeMembers.Method] = []
        for native in natives {
            guard let found = isStatic ? native.content.statics.methods[name] : native.content.instance.methods[name]
            else { continue }
            if all.isEmpty { all = found } else { all += found }
        }
        return all
    }

    var dynamicMember: NativeMembers.Accessor? { natives.lazy.compactMap(\.content.dynamic).first }

    private static func ancestors(
        of root: TypeIndex.Owner, type: DeclaredType?, in resolver: Resolver
    ) -> [TypeIndex.Owner] {
        let index: TypeIndex = resolver.program.index
        var all: [TypeIndex.Owner] = type?.ancestors ?? [root]
        if type?.declaration.rawType != nil { all.append(.library("RawRepresentable")) }
        if type?.kind == .enumeration, type?.declaration.members.cases.allSatisfy(\.parameters.isEmpty) == true {
            all.append(.library("Hashable"))
        }
        if type?.kind == .classType { all.append(.library("AnyObject")) }
        var next: Int = 0
        while next < all.count {
            var found: [TypeIndex.Owner] = []
            switch all[next] {
            case .declared(let declaration):
                found = resolver.program.typesByKey[key: declaration.inner.key]?.ancestors ?? []
            case .library(let name):
                if let native = resolver.library.types[name] {
                    let others: [Symbol] = [native.name] + (resolver.library.aliases[native.name] ?? [])
                    found = (others + native.conformances).map { .library($0) }
                }
                let added: [TypeName] = (index.extensions[name] ?? []).flatMap(\.inherited)
                found += added.map { index.owner(of: $0.path, from: $0.scope) }
            }
            for owner in found where !all.contains(where: { $0.key == owner.key }) { all.append(owner) }
            next += 1
        }
        return all.contains { $0.key == Symbol.anyType.key } ? all : all + [.library(.anyType)]
    }

}
