/// Works out generic arguments, by matching the types that a declaration writes with those that a call has.
struct GenericSolver {
    private(set) var bindings: [GenericBinding] = []
    private let unknowns: [Symbol]
    private let resolver: Resolver

    init(for unknowns: [Symbol], in resolver: Resolver) {
        self.unknowns = unknowns
        self.resolver = resolver
    }

    /// Those with no answer yet, or only part of one.
    var unsolved: [Symbol] { unknowns.filter { !isSolved($0) } }

    func mentionsUnknown(_ type: RuntimeType) -> Bool {
        type.contains { if case .parameter(let parameter) = $0 { unknowns.contains(parameter.name) } else { false } }
    }

    /// With `isDefault`, the type is a literal's, and gives way to any other evidence.
    mutating func unify(_ pattern: RuntimeType, with actual: RuntimeType, isDefault: Bool = false) {
        if actual.isUndetermined { return }
        switch (pattern, actual) {
        case (.parameter(let parameter), _): bind(parameter.name, to: actual, isDefault: isDefault)
        case (.optional(let wrapped), _): unify(wrapped, with: actual.nonOptional, isDefault: isDefault)
        case (.declared(let wanted), .declared(let given)):
            guard wanted.key == given.key else {
                if let parent = resolver.superclass(of: given), given.conforms(to: wanted.declaration.name) {
                    unify(pattern, with: parent, isDefault: isDefault)
                }
                return
            }
            for binding in wanted.bindings {
                unify(binding.type, with: given.binding(of: binding.name) ?? .undetermined, isDefault: isDefault)
            }
        case (.generic(let base, let parts), _) where base.isExistential && parts.count == 1:
            unify(parts[0], with: resolver.memberType("Element", of: actual) ?? .undetermined, isDefault: isDefault)
        case (.set(let element), .array(let given)): unify(element, with: given, isDefault: isDefault)
        default:
            guard pattern.hasSameHead(as: actual) else { return }
            for (part, given) in zip(pattern.parts, actual.parts) { unify(part, with: given, isDefault: isDefault) }
        }
    }

    /// Matches a result with the type that is wanted of it, which may be an optional or a protocol around it.
    mutating func unify(result: RuntimeType, expected: RuntimeType) {
        guard !expected.nonOptional.isExistential else { return }
        unify(result, with: result.isOptional ? expected : expected.nonOptional)
    }

    /// Follows requirements such as `S.Element == T`. A literal that has to be floating-point becomes a `Double`.
    mutating func apply(_ requirements: [Resolver.Requirement], selfType: RuntimeType?) {
        for requirement in requirements {
            if requirement.isSameType {
                for (pattern, other) in [
                    (requirement.subject, requirement.constraint), (requirement.constraint, requirement.subject),
                ] {
                    unify(pattern, with: solved(other, selfType: selfType, usesDefaults: false))
                }
            } else if resolver.memberTable(of: requirement.constraint).names["FloatingPoint"] != nil {
                for binding in bindings
                where binding.isDefault && requirement.subject.contains(where: { $0.name == binding.name.text }) {
                    bind(binding.name, to: widened(binding.type), isDefault: false)
                }
            }
        }
    }

    private func widened(_ type: RuntimeType) -> RuntimeType {
        type.primitive == .int ? resolver.libraryType(.doubleType) : type.mapParts(widened)
    }

    /// A written type with the answers put in. A parameter that has none is undetermined.
    func solved(_ type: RuntimeType, selfType: RuntimeType?, usesDefaults: Bool = true) -> RuntimeType {
        let all: [GenericBinding] = unknowns.map { name in
            bindings.first { $0.name == name && (usesDefaults || !$0.isDefault) } ?? GenericBinding(name, .undetermined)
        }
        return resolver.substitute(type, in: GenericContext(selfType: selfType, bindings: all))
    }

    private func isSolved(_ name: Symbol) -> Bool {
        bindings.contains { $0.name == name && !$0.isDefault && !$0.type.contains(where: \.isUndetermined) }
    }

    private mutating func bind(_ name: Symbol, to type: RuntimeType, isDefault: Bool) {
        guard unknowns.contains(name), !isSolved(name), !type.isOversized else { return }
        var binding = GenericBinding(name, type)
        binding.isDefault = isDefault
        guard let index = bindings.firstIndex(where: { $0.name == name }) else { return bindings.append(binding) }
        // Of the literals `1` and `2.5`, the second decides.
        if !isDefault || (bindings[index].isDefault && type.primitive == .double) { bindings[index] = binding }
    }
}
