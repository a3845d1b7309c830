import Foundation
import ReflowInterpreter

/// Foundation's transform has the same arithmetic as the one in Core Graphics.
extension AffineTransform: NativeValue {
    package static let typeName: Symbol = "CGAffineTransform"

    package var nativeDescription: String {
        "CGAffineTransform(a: \(m11), b: \(m12), c: \(m21), d: \(m22), tx: \(tX), ty: \(tY))"
    }
}

extension Library {
    mutating func addTransforms() {
        bridge(AffineTransform.self, conformances: ["Hashable"]) { type in
            type.addInitializers()
            type.addMembers()
        }
        bridge(CGPoint.self) { type in
            type.method("applying(_ transform: CGAffineTransform) -> CGPoint") {
                try ($1.required() as AffineTransform).transform($0)
            }
        }
        bridge(CGSize.self) { type in
            type.method("applying(_ transform: CGAffineTransform) -> CGSize") {
                try ($1.required() as AffineTransform).transform($0)
            }
        }
        bridge(CGRect.self) { type in
            type.method("applying(_ transform: CGAffineTransform) -> CGRect") { rect, call in
                let transform: AffineTransform = try call.required()
                let corners: [CGPoint] = [rect.minX, rect.maxX].flatMap { x in
                    [CGPoint(x: x, y: rect.minY), CGPoint(x: x, y: rect.maxY)]
                }
                return corners.reduce(CGRect.null) { $0.union(CGRect(origin: transform.transform($1), size: .zero)) }
            }
        }
    }
}

extension Bridge<AffineTransform> {
    fileprivate mutating func addInitializers() {
        constant("identity: CGAffineTransform", AffineTransform.identity)
        initializer("init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat)") {
            try AffineTransform(
                m11: $0.required("a"), m12: $0.required("b"), m21: $0.required("c"), m22: $0.required("d"),
                tX: $0.required("tx"), tY: $0.required("ty"))
        }
        initializer("init(translationX: CGFloat, y: CGFloat)") {
            try AffineTransform(translationByX: $0.required("translationX"), byY: $0.required("y"))
        }
        initializer("init(scaleX: CGFloat, y: CGFloat)") {
            try AffineTransform(scaleByX: $0.required("scaleX"), byY: $0.required("y"))
        }
        initializer("init(rotationAngle: CGFloat)") {
            try AffineTransform(rotationByRadians: $0.required("rotationAngle"))
        }
    }

    fileprivate mutating func addMembers() {
        field("a: CGFloat", \.m11)
        field("b: CGFloat", \.m12)
        field("c: CGFloat", \.m21)
        field("d: CGFloat", \.m22)
        field("tx: CGFloat", \.tX)
        field("ty: CGFloat", \.tY)
        property("isIdentity: Bool") { $0 == .identity }
        query("inverted() -> CGAffineTransform") { $0.inverted() ?? $0 }
        modifier("concatenating(_ other: CGAffineTransform) -> CGAffineTransform") { try $0.append($1.required()) }
        modifier("translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform") {
            try $0.prepend(AffineTransform(translationByX: $1.required("x"), byY: $1.required("y")))
        }
        modifier("scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform") {
            try $0.prepend(AffineTransform(scaleByX: $1.required("x"), byY: $1.required("y")))
        }
        modifier("rotated(by angle: CGFloat) -> CGAffineTransform") {
            try $0.prepend(AffineTransform(rotationByRadians: $1.required("by")))
        }
    }
}
