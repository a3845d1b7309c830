/// From a written name to a type. Aliases may be defined in a circle, so each look-up has its fuel.
extension Resolver {
    func libraryType(_ name: Symbol) -> RuntimeType {
        library.types[name].map { .native($0) } ?? .unresolved(name.text)
    }

    func lookUp(_ name: TypeName, fuel: inout Int) -> RuntimeType {
        fuel -= 1
        guard fuel > 0 else { return .undetermined }
        func inner(_ name: TypeName) -> RuntimeType { lookUp(name, fuel: &fuel) }
        switch name.shape {
        case .optional(let wrapped): return .optional(inner(wrapped))
        case .array(let element): return .array(inner(element))
        case .dictionary(let key, let value): return .dictionary(inner(key), inner(value))
        case .tuple(let elements, let labels): return .tuple(elements.map(inner), labels: labels)
        case .function(let parameters, let result): return .function(parameters.map(inner), result: inner(result))
        case .opaque(let constraint): return inner(constraint)
        case .composition(let parts): return .composition(parts.map(inner))
        case .metatype(let instance): return .metatype(inner(instance))
        case .pack: return .undetermined
        case .named(let path, let written):
            let arguments: [RuntimeType] = written.map(inner)
            return lookUp(path: path, arguments: arguments, from: name.scope, fuel: &fuel)
        }
    }

    /// The type that a bare name means in a scope, if source declares it.
    func declaredType(named name: Symbol, from scope: LexicalScope) -> RuntimeType? {
        guard let entry = program.visibleEntry(named: name, from: scope, besides: library) else { return nil }
        var fuel: Int = 512
        return inheritingGenerics(type(of: entry, fuel: &fuel), from: scope)
    }

    func type(named name: Symbol, inModule module: Symbol) -> RuntimeType? {
        let native: RuntimeType? = library.types[name].map { .native($0) }
        if Library.modules.contains(module) { return native }
        var fuel: Int = 512
        return program.index.topLevelEntry(named: name, inModule: module).map { type(of: $0, fuel: &fuel) } ?? native
    }

    /// The library's type of the same name as a declared one. Swift tells the two apart by what fits.
    func namesake(of type: RuntimeType) -> RuntimeType? {
        guard case .declared(let declared) = type else { return nil }
        return library.types[declared.declaration.name].map { .native($0) }
    }

    /// A type or alias that is declared inside another.
    func nestedType(
        _ name: Symbol, arguments: [RuntimeType] = [], in outer: RuntimeType, from scope: LexicalScope? = nil,
        fuel: inout Int
    ) -> RuntimeType? {
        let keys: [UInt64]
        switch outer.base {
        case .declared(let type): keys = type.ancestors.map(\.key)
        case .native(let type): keys = ([type.name] + (library.aliases[type.name] ?? [])).map(\.key)
        case .parameter, .member, .undetermined: return nil
        case let other: keys = [Symbol(String(other.name.prefix { $0 != "<" })).key]
        }
        for key in keys {
            guard let entry = program.index.entry(named: name, in: key, from: scope) else { continue }
            let found: RuntimeType = type(of: entry, arguments: arguments, fuel: &fuel)
            guard case .type = entry else { return replacingParameters(of: found, by: outer) }
            guard case .declared(let inner) = found, case .declared(let around) = outer else { return found }
            return .declared(
                inner.specialized(inner.bindings + around.bindings.filter { inner.binding(of: $0.name) == nil }))
        }
        return library.types[Symbol("\(outer.base.name).\(name)")].map { applying(arguments, to: .native($0)) }
    }

    /// The type whose members a type scope declares.
    func owner(of scope: LexicalScope) -> RuntimeType? {
        switch program.index.owners[key: scope.key] {
        case .declared(let type): program.typesByKey[key: type.inner.key].map { .declared($0) }
        case .library(let name): libraryType(name)
        case nil: nil
        }
    }

    /// What `Self` means in a scope, when no value says more.
    func selfType(in scope: LexicalScope) -> RuntimeType? {
        guard let scope = scope.typeScope else { return nil }
        guard case .extending(_, let path?) = scope.kind, path != [.selfType] else {
            return owner(of: scope).map { specializing($0, by: scope) }
        }
        var fuel: Int = 64
        return lookUp(path: path, arguments: [], from: scope, fuel: &fuel).base
    }

    /// In `extension Pile<Int>`, and in `extension Pile where Item == Int`, `Self` has that argument.
    private func specializing(_ type: RuntimeType, by scope: LexicalScope) -> RuntimeType {
        guard case .declared(let declared) = type, case .extending = scope.kind,
            !declared.declaration.inner.generics.isEmpty
        else { return type }
        var bindings: [GenericBinding] = []
        for requirement in requirements(of: scope) where requirement.isSameType && requirement.constraint.isConcrete {
            guard case .parameter(let parameter) = requirement.subject else { continue }
            if parameter.name == .selfType {
                return requirement.constraint.hasSameHead(as: type) ? requirement.constraint : type
            }
            bindings.append(GenericBinding(parameter.name, requirement.constraint))
        }
        return .declared(declared.specialized(bindings))
    }

    private func lookUp(path: [Symbol], arguments: [RuntimeType], from scope: LexicalScope, fuel: inout Int)
        -> RuntimeType
    {
        guard let first = path.first else { return libraryType(.anyType) }
        var rest: ArraySlice<Symbol> = path.dropFirst()
        var type: RuntimeType
        if !rest.isEmpty, program.index.isModule(first, in: scope), let name = rest.popFirst() {
            type = self.type(named: name, inModule: first) ?? .unresolved(name.text)
            if rest.isEmpty { type = applying(arguments, to: type) }
        } else {
            type = lookUp(first, arguments: rest.isEmpty ? arguments : [], from: scope, fuel: &fuel)
        }
        while let name = rest.popFirst() {
            let own: [RuntimeType] = rest.isEmpty ? arguments : []
            type = nestedType(name, arguments: own, in: type, from: scope, fuel: &fuel) ?? .member(type, name)
        }
        return type
    }

    private func lookUp(_ name: Symbol, arguments: [RuntimeType], from scope: LexicalScope, fuel: inout Int)
        -> RuntimeType
    {
        if name == .selfType || generics(in: scope).contains(name) {
            return .parameter(GenericParameter(name, in: scope))
        }
        if let entry = program.visibleEntry(named: name, from: scope, besides: library) {
            return inheritingGenerics(type(of: entry, arguments: arguments, fuel: &fuel), from: scope)
        }
        if name == "Void" { return .void }
        // The models of packages write this where any value may pass unchanged.
        if name == "Untyped" { return .undetermined }
        if let native = library.types[name] { return applying(arguments, to: .native(native)) }
        if scope.isLibrary { return .parameter(GenericParameter(name, in: scope)) }
        guard let outer = scope.typeScope.flatMap(owner) else { return .unresolved(name.text) }
        // It may be an associated type that the type's members imply, or an argument of its superclass.
        return nestedType(
            name, arguments: arguments, in: inheritingGenerics(outer, from: scope), from: scope, fuel: &fuel)
            ?? (mayInferMemberType(name, of: outer)
                ? .parameter(GenericParameter(name, in: scope)) : .unresolved(name.text))
    }

    private func type(of entry: TypeIndex.Entry, arguments: [RuntimeType] = [], fuel: inout Int) -> RuntimeType {
        switch entry {
        case .type(let type):
            guard let found = program.typesByKey[key: type.inner.key] else { return .unresolved(type.name.text) }
            return applying(arguments, to: .declared(found))
        case .alias(let alias):
            let target: RuntimeType = lookUp(alias.target, fuel: &fuel)
            guard !alias.generics.isEmpty else { return applying(arguments, to: target) }
            return replacing(in: target) { parameter in
                alias.generics.firstIndex(of: parameter.name).map {
                    $0 < arguments.count ? arguments[$0] : .undetermined
                }
            }
        }
    }

    private func applying(_ arguments: [RuntimeType], to type: RuntimeType) -> RuntimeType {
        guard !arguments.isEmpty else { return type }
        switch type {
        case .declared(let declared) where declared.kind != .protocolType:
            return .declared(
                declared.specialized(zip(declared.declaration.inner.generics, arguments).map(GenericBinding.init)))
        case .native(let native): return RuntimeType(native, arguments: arguments)
        case .unresolved: return type
        default: return .generic(type.base, arguments)
        }
    }

    /// Inside `Pile<Item>`, a bare `Pile` is that type, and so is what `Pile.Iterator` belongs to.
    func inheritingGenerics(_ type: RuntimeType, from scope: LexicalScope) -> RuntimeType {
        guard case .declared(let declared) = type, declared.kind != .protocolType, scope.parent != nil else {
            return type
        }
        let own: LexicalScope = declared.declaration.inner
        var shared: Set<Symbol> = generics(in: own)
        guard !shared.isEmpty else { return type }
        if !isInside(declared, scope) { shared.subtract(own.generics) }
        let added: [GenericBinding] = shared.intersection(generics(in: scope)).filter {
            declared.binding(of: $0) == nil
        }
        .map { GenericBinding($0, .parameter(GenericParameter($0, in: scope))) }
        return .declared(declared.specialized(declared.bindings + added))
    }

    private func isInside(_ type: DeclaredType, _ scope: LexicalScope) -> Bool {
        guard let inner = scope.typeScope, case .declared(let owner) = owner(of: inner) else { return false }
        return owner.key == type.key || owner.declaration.inner.parent.map { isInside(type, $0) } == true
    }

    /// An alias inside a type speaks of that type's generic parameters.
    private func replacingParameters(of type: RuntimeType, by outer: RuntimeType) -> RuntimeType {
        replacing(in: type) { $0.name == .selfType ? outer : .member(outer, $0.name) }
    }

    func replacing(in type: RuntimeType, with replacement: (GenericParameter) -> RuntimeType?) -> RuntimeType {
        if case .parameter(let parameter) = type { return replacement(parameter) ?? type }
        return type.mapParts { replacing(in: $0, with: replacement) }
    }
}
