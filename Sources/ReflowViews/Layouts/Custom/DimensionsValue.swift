import ReflowInterpreter
import ReflowLayout

/// A view's size and guides, as source sees them.
struct DimensionsValue: NativeValue {
    static let typeName: Symbol = "ViewDimensions"

    /// Who answers for the guides.
    enum Source: Sendable {
        case guide(ScopedAccess<ViewDimensions>)
        case subview(SubviewProxy, ProposedSize)
    }

    let size: Size
    let source: Source

    var nativeDescription: String { "ViewDimensions" }

    /// Calls source with dimensions whose guides can be read until the call ends.
    static func lend<Output>(_ dimensions: ViewDimensions, to work: (Value) throws -> Output) rethrows -> Output {
        try ScopedAccess.lend(dimensions) {
            try work(Value(DimensionsValue(size: dimensions.size, source: .guide($0))))
        }
    }

    static func define(_ type: inout NativeMembers) {
        type.field("width: CGFloat", \DimensionsValue.size.width)
        type.field("height: CGFloat", \DimensionsValue.size.height)
        type.subscripting("subscript(guide: HorizontalAlignment); subscript(explicit guide: HorizontalAlignment)") {
            call in
            let dimensions = try call.this(DimensionsValue.self).resolved(in: call.interpreter)
            if let guide = try call.guide("explicit") { return try dimensions.explicitValue(of: guide).asValue }
            guard let guide = try call.guide() else { throw Call.Mismatch() }
            return .double(try dimensions.value(of: guide))
        }
    }

    private func resolved(in interpreter: Interpreter) throws -> ViewDimensions {
        switch source {
        case .guide(let access): try access.value(in: interpreter)
        case .subview(let proxy, let proposal): try proxy.subview(in: interpreter).dimensions(in: proposal)
        }
    }
}
