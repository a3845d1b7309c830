import ReflowInterpreter
import ReflowLayout

/// A guide on one axis. Source has a type for each axis, which is how `.center` can mean either.
protocol AxisAlignment: NativeValue, Equatable {
    static var axis: Axis { get }
    static var named: KeyValuePairs<Symbol, AlignmentGuide> { get }
    var guide: AlignmentGuide { get }
    init(_ guide: AlignmentGuide)
}

extension AxisAlignment {
    var nativeDescription: String { Self.named.first { $0.value == guide }?.key.text ?? "\(guide)" }

    static func define(_ type: inout NativeMembers) {
        for (name, guide) in named { type.constant(name, Self(guide)) }
        type.initializer("init(_ id: any AlignmentID.Type)") { call in
            guard case .declared(let id) = try call.required(nil, as: RuntimeType.self),
                let index = call.interpreter.program.types.firstIndex(where: { $0 === id })
            else { throw Call.Mismatch() }
            return Self(.custom(axis, hook: index)).asValue
        }
    }
}
