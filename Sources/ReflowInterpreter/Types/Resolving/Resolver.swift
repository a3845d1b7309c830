import Synchronization

/// Finds what names mean as types, and which members a type has. It runs no source.
final class Resolver {
    let program: Program
    let library: Library
    /// The bodies whose types are being inferred, which a property's own initial value may ask for again.
    var inferring: Set<UInt64> = []
    var bodyTypes: SymbolTable<BodyTypes> = SymbolTable()
    /// How many look-ups of member types are under way, since declarations may define them in a circle.
    var memberTypeDepth: Int = 0
    /// A copy of the program's table, which spares each look-up a lock.
    private var memberTables: SymbolTable<MemberTable>
    /// These three go by address, and keep their keys alive so that no address is used twice.
    private var types: SymbolTable<(name: TypeName, type: RuntimeType, isDependent: Bool)> = SymbolTable()
    private var genericNames: SymbolTable<(scope: LexicalScope, names: Set<Symbol>)> = SymbolTable()
    private var clauses: SymbolTable<(scope: LexicalScope, requirements: [Requirement])> = SymbolTable()

    /// A generic requirement, with its names looked up.
    struct Requirement {
        let subject: RuntimeType
        let constraint: RuntimeType
        let isSameType: Bool
    }

    init(program: Program, library: Library) {
        self.program = program
        self.library = library
        memberTables = program.typeCache.memberTables.withLock { $0 }
    }

    static func key(of object: AnyObject) -> UInt64 {
        StableHash.scramble(UInt64(UInt(bitPattern: ObjectIdentifier(object))))
    }

    /// The type as it is written, with its generic parameters left in it.
    func lookUp(_ name: TypeName) -> RuntimeType { entry(for: name).type }

    /// The type that a name stands for in one call.
    func resolve(_ name: TypeName, in context: @autoclosure () -> GenericContext, usesDefaults: Bool = true)
        -> RuntimeType
    {
        let (_, type, isDependent) = entry(for: name)
        return isDependent ? substitute(type, in: context(), usesDefaults: usesDefaults) : type
    }

    /// The generic parameters and associated types that code in a scope can name.
    func generics(in scope: LexicalScope) -> Set<Symbol> {
        guard let parent = scope.parent else { return [] }
        if let known = genericNames[key: Self.key(of: scope)] { return known.names }
        var names: Set<Symbol> = generics(in: parent).union(scope.generics)
        if scope.typeScope === scope, let owner = owner(of: scope) {
            if case .declared(let type) = owner, type.kind != .protocolType {
                if type.declaration.inner !== scope { names.formUnion(generics(in: type.declaration.inner)) }
            } else {
                names.formUnion(memberTable(of: owner).associatedTypes.keys)
            }
        }
        genericNames[key: Self.key(of: scope)] = (scope, names)
        return names
    }

    /// What a declaration itself asks of generic parameters.
    func requirements(of scope: LexicalScope) -> [Requirement] {
        guard scope.genericClause.requirementCount > 0 else { return [] }
        if let known = clauses[key: Self.key(of: scope)] { return known.requirements }
        let found: [Requirement] = scope.genericClause.requirements(in: scope).map {
            let isSelf: Bool = $0.subject.path == [.selfType]
            return Requirement(
                subject: isSelf ? .parameter(GenericParameter(.selfType, in: scope)) : lookUp($0.subject),
                constraint: lookUp($0.constraint), isSameType: $0.isSameType)
        }
        clauses[key: Self.key(of: scope)] = (scope, found)
        return found
    }

    func memberTable(of type: RuntimeType) -> MemberTable {
        switch type {
        case .declared(let type): memberTable(of: type)
        case .native(let type): memberTable(named: type.name)
        case .optional: memberTable(named: .optionalType)
        case .array: memberTable(named: .arrayType)
        case .set: memberTable(named: .setType)
        case .dictionary: memberTable(named: .dictionaryType)
        case .generic(let base, _): memberTable(of: base)
        case .composition(let parts) where !parts.isEmpty: memberTable(of: parts[0])
        case .unresolved(let name): memberTable(named: Symbol(name))
        default: memberTable(named: .anyType)
        }
    }

    func memberTable(of type: DeclaredType) -> MemberTable {
        memberTable(key: type.layoutKey) {
            // A value from before a reload takes the new code, if its stored properties are still the same.
            let reloaded: DeclaredType? = program.typesByKey[key: type.key]
            let current: DeclaredType = (reloaded?.layoutKey == type.layoutKey ? reloaded : nil) ?? type.unspecialized
            return MemberTable(.declared(current.declaration), type: current, in: self)
        }
    }

    func memberTable(named name: Symbol) -> MemberTable {
        memberTable(key: name.key) { MemberTable(.library(name), type: nil, in: self) }
    }

    @inline(__always)
    private func memberTable(key: UInt64, make: () -> MemberTable) -> MemberTable {
        let sharedKey: UInt64 = key ^ library.fingerprint
        return memberTables[key: sharedKey] ?? share(make(), key: sharedKey)
    }

    private func share(_ table: MemberTable, key: UInt64) -> MemberTable {
        // Letting go of the copy first lets the program's table grow in place.
        memberTables = SymbolTable()
        memberTables = program.typeCache.memberTables.withLock { tables in
            tables[key: key] = table
            return tables
        }
        return table
    }

    private func entry(for name: TypeName) -> (name: TypeName, type: RuntimeType, isDependent: Bool) {
        if let known = types[key: Self.key(of: name)] { return known }
        var fuel: Int = 512
        let found: RuntimeType = lookUp(name, fuel: &fuel)
        let entry = (name, found, found.contains(where: \.isDependent))
        types[key: Self.key(of: name)] = entry
        return entry
    }
}

/// What resolvers have worked out about one program, kept for the next.
final class TypeCache: Sendable {
    let memberTables: Mutex<SymbolTable<MemberTable>> = Mutex(SymbolTable())
    let bodyTypes: Mutex<[UInt64: BodyTypes]> = Mutex([:])
}
