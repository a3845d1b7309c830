import ReflowInterpreter
import ReflowLayout

extension ViewSpacing: NativeValue {
    package static let typeName: Symbol = "ViewSpacing"

    static func define(_ type: inout NativeMembers) {
        @Sendable func union(_ call: inout Call) throws -> Value {
            var spacing: ViewSpacing = try call.this()
            spacing.formUnion(try call.required(), edges: try call.optional("edges") ?? .all)
            return spacing.asValue
        }
        type.initializer("init()") { _ in ViewSpacing().asValue }
        type.constant("zero", ViewSpacing.zero)
        type.method("distance(to next: ViewSpacing, along axis: Axis) -> CGFloat") {
            .double(try $0.this(ViewSpacing.self).distance(to: $0.required("to"), along: $0.required("along")))
        }
        type.method("union(_ other: ViewSpacing, edges: Edge.Set = .all)", inPlace: "formUnion", body: union)
    }
}
