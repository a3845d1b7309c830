import ReflowInterpreter
import ReflowLayout

/// A wrapper that only holds a value, which it is given or looks up when its view is installed.
struct HeldProperty: DynamicProperty {
    static let typeName: Symbol = "ObservedObject"

    enum Lookup: Sendable {
        case none
        case environment(MemberChain)
        /// The object of this type, or of the property's, in the environment.
        case object(RuntimeType?)
        case scaled(relativeTo: TextStyle)
        case namespace
        /// A query of a database, which reflow does not have.
        case query
    }

    let typeName: Symbol
    var value: Value = .null
    var lookup: Lookup = .none
    /// What to say when the value is read, if it is a guess.
    var caveat: String?
    var position: SourcePosition = .nowhere

    var nativeDescription: String { "\(typeName)(\(value.summary))" }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? HeldProperty else { return false }
        return typeName == other.typeName && value.isSame(as: other.value)
    }

    func read(in interpreter: Interpreter) -> Value {
        if let caveat { interpreter.warn(caveat, at: position) }
        return value
    }

    func installed(as property: StoredProperty, in scope: Scope) throws -> Value {
        var held = HeldProperty(typeName: typeName, position: property.position)
        switch lookup {
        case .none: return asValue
        case .environment(let path):
            if let key = path.firstName { scope.noteRead(of: key == "sizeCategory" ? "dynamicTypeSize" : key.text) }
            held.value = try scope.usingEnvironment { values in
                try scope.interpreter.silently { try scope.interpreter.get(path.steps, of: values) }
            }
            if held.value.native(EnvironmentValues.self) != nil { scope.noteTypeSizeRead() }
            if held.value.isUnknown {
                held.caveat = "unknown environment value \\\(path.text)"
                scope.runtime.store.unknownEnvironment.insert(property.position)
            }
            if path.soleName?.text.hasSuffix("SizeClass") == true { held.value = held.value.asOptional }
        case .object(let type):
            try held.findObject(of: type ?? scope.interpreter.type(of: property), for: property, in: scope)
        case .scaled(let style):
            scope.noteRead(of: "dynamicTypeSize")
            scope.noteTypeSizeRead()
            let traits: Traits = scope.traits
            let base: Double = value.asDouble ?? 0
            held.value = .double(style.scaled(base, at: traits.typeSize, scale: traits.scale, on: traits.platform))
        case .namespace: held.value = .int(Int(truncatingIfNeeded: scope.identity.hash))
        case .query:
            held.value = .array([])
            held.caveat = "@\(typeName) has no database to read, so \(property.name) is empty"
        }
        return held.asValue
    }

    private mutating func findObject(of type: RuntimeType?, for property: StoredProperty, in scope: Scope) throws {
        guard let type else { return }
        if let object = scope.environment[EnvironmentValues.key(forObject: type.base.name)] {
            value = property.type?.isOptional == true ? object.asOptional : object
        } else if property.type?.isOptional != true {
            let interpreter: Interpreter = scope.interpreter
            let cell: Cell = try scope.runtime.sharedCell("object " + type.name) {
                try interpreter.silently { try Self.standIn(for: type, in: interpreter) }
            }
            value = interpreter.read(cell)
            scope.warn(
                .sampleValue, "no \(type.name) is in the environment, so one is made up",
                advice: "add it to the preview with .environment(…) or .environmentObject(…)", at: property.position)
        }
    }

    private static func standIn(for type: RuntimeType, in interpreter: Interpreter) throws -> Value {
        do {
            guard interpreter.declares("shared", on: .type(type)) else { return try interpreter.sample(of: type) }
            return try interpreter.member("shared", of: .type(type)) ?? .null
        } catch let error as RuntimeError where error.kind == .trap || error.kind == .thrown {
            return .unknown(Unknown(name: type.name, position: error.position))
        }
    }

    static func define(
        _ type: inout NativeMembers, forms: String, make: @escaping @Sendable (inout Call) throws -> HeldProperty
    ) {
        type.initializer(forms) { try make(&$0).asValue }
        type.property("wrappedValue") { call in
            let held: HeldProperty = try call.this()
            guard case .environment(let path) = held.lookup else { return held.read(in: call.interpreter) }
            // Outside an installed view, SwiftUI gives the default.
            let environment = ViewEnvironment(traits: try call.interpreter.runtime.traits)
            return try call.interpreter.get(path.steps, of: Value(EnvironmentValues(environment: environment)))
        } set: { call, value in
            call.receiver = HeldProperty(typeName: try call.this(HeldProperty.self).typeName, value: value).asValue
        }
        type.property("projectedValue") { BindingValue(source: .object(try $0.this(HeldProperty.self).value)).asValue }
        type.dynamicMember { call in
            BindingValue(source: .object(try call.this(HeldProperty.self).value), steps: [.member(call.name)]).asValue
        }
    }
}
