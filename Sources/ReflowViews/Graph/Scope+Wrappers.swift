import ReflowInterpreter
import ReflowLayout

/// A view that reflow cannot run may have been given SwiftUI content, which is then shown in its place.
extension Scope {
    static let wrapperOutcome: String = "the content that it was given stands in its place"

    /// Nil when none of `given` is a view, or a closure that makes some.
    func content(ofWrapper name: String, among given: [Value], because reason: String) throws -> [Element]? {
        var elements: [Element] = []
        for (index, value) in given.map(\.unwrapped).enumerated() {
            if case .function(let function) = value, interpreter.makesViews(function) {
                let argument = Value.unknown(Unknown(name: name, position: site.position))
                elements += try child(index).build(
                    function, Array(repeating: argument, count: function.parameterCount ?? 0))
            } else if isContent(value) {
                elements += try child(index).expand(value)
            }
        }
        guard !elements.isEmpty else { return nil }
        warn(
            .placeholder, "\(name) \(reason), so \(Self.wrapperOutcome)",
            advice: "`doctor stand-ins` writes a SwiftUI version to start from", missing: name)
        var scope: Scope = self
        scope.site.name = Symbol(name)
        return [scope.view(.container, .stack(Stack(.vertical)), elements, isEstimated: true)]
    }

    /// Colours, images and texts are views too, but a wrapper takes them as settings.
    private func isContent(_ value: Value) -> Bool {
        switch value {
        case .built: true
        case .native(let box) where ["Color", "Image", "Text"].contains(box.typeName): false
        case .native, .record: interpreter.conforms(value, to: "View") && !interpreter.conforms(value, to: "ShapeStyle")
        default: false
        }
    }
}
