/// The types and functions that source can use without declaring them.
///
/// A host starts from `standard` and adds its own. A type's members are defined only when first needed.
package struct Library: Sendable {
    package typealias Definition = @Sendable (inout NativeMembers) -> Void

    private(set) var types: SymbolTable<NativeType> = SymbolTable()
    private(set) var functions: SymbolTable<[NativeMembers.Method]> = SymbolTable()
    private(set) var constants: SymbolTable<NativeFunction> = SymbolTable()

    /// The other names of each type that has some.
    private(set) var aliases: SymbolTable<[Symbol]> = SymbolTable()
    /// Methods that do nothing, with the type or protocol that has them.
    private(set) var inert: SymbolTable<Symbol> = SymbolTable()
    /// Tells libraries apart, for caches.
    private(set) var fingerprint: UInt64 = 0

    package init() {}

    /// Writes an interpolated value by the arguments after it, such as `specifier:` or `format:`.
    package var formatInterpolation: (@Sendable (Value, _ options: [Argument], Interpreter) throws -> String)?

    /// Makes a cast succeed between types that bridge to each other, such as `NSNumber` and `Int`.
    package var bridge: (@Sendable (Value, RuntimeType, Interpreter) throws -> Value?)?

    /// Names that may qualify another, as in `Swift.max`.
    static let modules: Set<Symbol> = [
        "Swift", "SwiftUI", "Foundation", "CoreGraphics", "UIKit", "Darwin", "Glibc", "SwiftUICore", "Combine",
        "Observation", "Dispatch", "CoreFoundation", "DeveloperToolsSupport", "_Concurrency", "_StringProcessing",
    ]

    /// Defines a type or a protocol. Members of a protocol are found on all that conforms, declared or native.
    ///
    /// A nested type has a dotted name, `Font.Weight`. Conformances are transitive.
    package mutating func define(
        _ name: Symbol, conformances: [Symbol] = [], wrapper: NativeType.Wrapper? = nil, generics: [Symbol] = [],
        isProtocol: Bool = false,
        _ definition: @escaping Definition = { _ in }
    ) {
        let old: NativeType? = types[name]
        let type = NativeType(
            name: old?.name ?? name, conformances: (old?.conformances ?? []) + conformances,
            wrapper: wrapper ?? old?.wrapper, generics: (old?.generics ?? []) + generics,
            isProtocol: isProtocol || old?.isProtocol == true, definitions: (old?.definitions ?? []) + [definition])
        types[type.name] = type
        for alias in aliases[type.name] ?? [] {
            types[alias] = types[alias]?.spelling == alias ? NativeType(type, spelled: alias) : type
        }
        fingerprint = StableHash.mix(fingerprint, name.key)
    }

    /// Adds members to a type. Of two methods with one name, the later is tried first.
    package mutating func extend(_ name: Symbol, _ definition: @escaping Definition) { define(name, definition) }

    /// Defines an enum whose cases are its static members, named as Swift prints them.
    ///
    /// It gets `allCases`, and `<` in the order of the cases.
    package mutating func define<Cases: NativeValue & CaseIterable & Equatable>(
        cases: Cases.Type, conformances: [Symbol] = [], _ definition: @escaping Definition = { _ in }
    ) {
        define(Cases.typeName, conformances: conformances) { type in
            let all: [Cases] = Array(Cases.allCases)
            for value in all { type.constant(Symbol(value.nativeDescription), value) }
            type.constant("allCases", all)
            type.operation("< (left: Self, right: Self) -> Bool") { call in
                let left: Cases = try call.required()
                let right: Cases = try call.required()
                return .bool((all.firstIndex(of: left) ?? 0) < (all.firstIndex(of: right) ?? 0))
            }
            definition(&type)
        }
    }

    /// Defines an enum whose cases, separated by white space, are known only by name. They stay `.member` chains.
    package mutating func defineCases(of name: Symbol, _ cases: String) {
        define(name, conformances: ["Hashable"]) { type in
            for word in cases.split(whereSeparator: \.isWhitespace).map({ Symbol(String($0)) }) {
                type.staticProperty(word) { $0.interpreter.namedCase(word, of: name) }
            }
        }
    }

    /// A second name for a type that is defined already. With `isDistinct`, Swift tells the two types apart, though
    /// their values are held alike.
    package mutating func alias(_ name: Symbol, for original: Symbol, isDistinct: Bool = false) {
        guard let type = types[original] else { return }
        types[name] = isDistinct ? NativeType(type, spelled: name) : type
        aliases.update(type.name, default: []) { $0.append(name) }
    }

    /// Methods that give their receiver back, without evaluating their arguments. Source's own methods come first.
    package mutating func inertMethods(_ names: [Symbol], on type: Symbol) {
        for name in names { inert[name] = type }
    }

    /// Optional arguments arrive still wrapped.
    package mutating func function(
        _ declarations: some CustomStringConvertible, cost: Cost = .linear, _ body: @escaping NativeFunction
    ) {
        for (name, method) in NativeMembers.Method.list(declarations, cost: cost, keepsOptionals: true, body).reversed()
        {
            functions.update(name, default: []) { $0.insert(method, at: 0) }
        }
    }

    /// A global that is read without a call.
    package mutating func constant(_ name: Symbol, _ body: @escaping NativeFunction) { constants[name] = body }

    package func type(named name: Symbol) -> NativeType? { types[name] }

    /// The declarations of all functions, for checking them.
    package var declarations: [NativeSignature] { functions.values.joined().compactMap(\.declaration) }

    /// The names of all types, in no order.
    package var typeNames: [Symbol] { types.keys }
}
