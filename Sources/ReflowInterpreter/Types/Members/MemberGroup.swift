/// Everything of one name in a type or at the top level, nearest first.
final class MemberGroup: Sendable {
    struct Property: Sendable {
        enum Kind: Sendable {
            /// Computed, static or global.
            case unstored
            case stored(Int)
            /// `x`, `_x` and `$x` of a wrapped property.
            case wrappedValue(Int, RuntimeType)
            case wrapper(Int, RuntimeType)
            case projection(Int)
            /// `$x` of `@Published`, or of a wrapper that is not known.
            case opaque
        }

        let declaration: VariableDeclaration
        let kind: Kind
    }

    struct Table {
        var groups: SymbolTable<MemberGroup> = SymbolTable()

        /// Adds the functions and unstored properties that are static, or those that are not.
        mutating func add(_ members: Members, isStatic: Bool, areGlobal: Bool = true) {
            for variable in members.variables where variable.storage.isStatic == isStatic {
                guard areGlobal || !variable.isStoredInInstance else { continue }
                add(Property(declaration: variable, kind: .unstored), named: variable.name)
                if variable.wrapper != nil {
                    add(Property(declaration: variable, kind: .opaque), named: Symbol("$\(variable.name)"))
                }
            }
            for function in members.functions where function.isStatic == isStatic {
                let old: MemberGroup? = groups[function.name]
                groups[function.name] = MemberGroup(
                    old?.properties ?? [], (old?.functions ?? []) + [function], old?.enumCase)
            }
            // A case with a payload may share its name with a static property or method.
            for enumCase in isStatic ? members.cases : [] {
                let old: MemberGroup? = groups[enumCase.name]
                groups[enumCase.name] = MemberGroup(old?.properties ?? [], old?.functions ?? [], enumCase)
            }
        }

        mutating func add(_ property: Property, named name: Symbol) {
            let old: MemberGroup? = groups[name]
            var all: [Property] = old?.properties ?? []
            // Stored properties are added first, but an override hides the one that it overrides.
            all.insert(
                property,
                at: property.declaration.storage.isOverride
                    ? all.prefix { $0.declaration.storage.isOverride }.count : all.count)
            groups[name] = MemberGroup(all, old?.functions ?? [], old?.enumCase)
        }
    }

    let properties: [Property]
    let functions: [FunctionDeclaration]
    let enumCase: CaseDeclaration?
    let hasMutatingFunction: Bool
    let hasAutoclosure: Bool

    init(_ properties: [Property], _ functions: [FunctionDeclaration], _ enumCase: CaseDeclaration?) {
        self.properties = properties
        self.functions = functions
        self.enumCase = enumCase
        hasAutoclosure = functions.contains { $0.parameters.contains(where: \.isAutoclosure) }
        hasMutatingFunction = functions.contains { $0.body.signature.isMutating }
    }
}
