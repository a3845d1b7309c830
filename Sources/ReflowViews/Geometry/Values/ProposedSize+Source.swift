import ReflowInterpreter
import ReflowLayout

extension ProposedSize: NativeValue {
    package static let typeName: Symbol = "ProposedViewSize"

    package var nativeDescription: String {
        "ProposedViewSize(width: \(String(describing: width)), height: \(String(describing: height)))"
    }

    static func define(_ type: inout NativeMembers) {
        type.constant("unspecified", ProposedSize.unspecified)
        type.constant("zero", ProposedSize.zero)
        type.constant("infinity", ProposedSize.infinity)
        type.initializer("init(width: CGFloat?, height: CGFloat?); init(_ size: CGSize)") { call in
            if let size: Size = try call.optional() { return ProposedSize(size).asValue }
            return ProposedSize(width: try call.optional("width"), height: try call.optional("height")).asValue
        }
        type.field("width", \ProposedSize.width)
        type.field("height", \ProposedSize.height)
        type.method("replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize") {
            call in
            let fallback: Size = try call.optional("by") ?? Size(width: 10, height: 10)
            return try call.this(ProposedSize.self).replacingUnspecified(by: fallback).asValue
        }
    }
}
