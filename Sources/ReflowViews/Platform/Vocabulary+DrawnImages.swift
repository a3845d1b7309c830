import ReflowInterpreter
import ReflowLayout

/// Images that source draws, as apps do with icon fonts. Layout needs only their size, so nothing is drawn.
extension Vocabulary {
    mutating func declareDrawnImages() {
        library.define(ImageRenderer.typeName) { type in
            type.initializer("init(size: CGSize, format _: UIGraphicsImageRendererFormat = .default())") {
                ImageRenderer(size: try $0.required("size")).asValue
            }
            type.method("image(actions _: (UIGraphicsImageRendererContext) -> Void) -> UIImage") {
                UIKitImage(drawnAt: try $0.this(ImageRenderer.self).size).asValue
            }
        }
        library.function(
            "UIGraphicsBeginImageContext(_ size: CGSize); UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ _: Bool, _ _: CGFloat)"
        ) { call in
            let image = UIKitImage(drawnAt: try call.required())
            let runtime: Runtime = try call.interpreter.runtime
            runtime.imageContexts.append(image)
            return .void
        }
        library.function("UIGraphicsGetImageFromCurrentImageContext() -> UIImage?") {
            .optional(try $0.interpreter.runtime.imageContexts.last?.asValue)
        }
        library.function("UIGraphicsEndImageContext()") { call in
            let runtime: Runtime = try call.interpreter.runtime
            _ = runtime.imageContexts.popLast()
            return .void
        }
        for name in ["NSAttributedString", "String", UIKitImage.typeName] as [Symbol] {
            library.extend(name) { type in
                type.method(
                    "draw(in _: CGRect, withAttributes _: Any? = nil); draw(at _: CGPoint, withAttributes _: Any? = nil)"
                ) { _ in .void }
            }
        }
        // No text that reflow lays out takes its paragraph style from an attribute.
        inertTypes("NSMutableParagraphStyle")
        library.extend(UIKitImage.typeName) { type in
            type.method(
                """
                withRenderingMode(_ _: UIImage.RenderingMode) -> UIImage
                withTintColor(_ _: UIColor, renderingMode _: UIImage.RenderingMode = .automatic) -> UIImage
                imageFlippedForRightToLeftLayoutDirection() -> UIImage
                """
            ) { $0.receiver }
        }
    }
}

private struct ImageRenderer: NativeValue, Equatable {
    static let typeName: Symbol = "UIGraphicsImageRenderer"

    let size: Size
}

extension UIKitImage {
    /// UIKit makes an empty image of a size that is not positive.
    fileprivate init(drawnAt size: Size) {
        let isValid: Bool = [size.width, size.height].allSatisfy { $0 > 0 && $0 < 100_000 }
        self.init(reference: ImageReference(name: "UIImage"), isSymbol: false, drawnSize: isValid ? size : .zero)
    }
}
