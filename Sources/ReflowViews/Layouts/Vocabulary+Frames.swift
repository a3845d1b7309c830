import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareFrames() {
        library.define(cases: ContentMode.self)

        modifier("padding", "scenePadding") { .layout(.padding(try $0.insets())) }

        modifier("frame") { call in
            guard
                call.arguments.contains(where: {
                    $0.label != "width" && $0.label != "height" && $0.label != "alignment"
                })
            else {
                let frame: FixedFrame = FixedFrame(
                    width: try call.dimension("width"), height: try call.dimension("height"),
                    alignment: try call.alignment())
                return .layout(.frame(frame))
            }
            let frame: FlexibleFrame = FlexibleFrame(
                minWidth: try call.length("minWidth"), idealWidth: try call.length("idealWidth"),
                maxWidth: try call.length("maxWidth", allowsInfinity: true), minHeight: try call.length("minHeight"),
                idealHeight: try call.length("idealHeight"),
                maxHeight: try call.length("maxHeight", allowsInfinity: true), alignment: try call.alignment())
            return .layout(.flexibleFrame(frame))
        }

        modifier("fixedSize") { call in
            var axes: Axes = []
            if try call.optional("horizontal") ?? true { axes.formUnion(.horizontal) }
            if try call.optional("vertical") ?? true { axes.formUnion(.vertical) }
            return .layout(.fixedSize(axes))
        }

        modifier("layoutPriority") { .layout(.layoutPriority(try $0.length(allowsInfinity: true) ?? 0)) }

        modifier("aspectRatio") { call in
            var ratio: Double? = try call.length()
            if let size: Size = try call.optional() { ratio = size.width / size.height }
            let usable: Double? = ratio.flatMap { $0.isFinite && $0 > 0 ? $0 : nil }
            return .layout(.aspectRatio(usable, try call.required("contentMode")))
        }
        modifier("scaledToFit") { _ in .layout(.aspectRatio(nil, .fit)) }
        modifier("scaledToFill") { _ in .layout(.aspectRatio(nil, .fill)) }

        modifier("offset") { .layout(.offset(try $0.point())) }
        modifier("position") { .layout(.position(try $0.point())) }

        modifier("alignmentGuide") { call in
            // List separators have guides of their own, which move no view.
            if case .implicit(let name) = call.peek(), name.text.hasPrefix(".listRowSeparator") { return .none }
            guard let guide = try call.guide() else { throw Call.Mismatch() }
            let compute: Function = try call.requiredClosure("computeValue")
            return .each { $1.modify($0, hook: .guide(guide, compute)) }
        }

        modifier("containerRelativeFrame") { call in
            var frame: ContainerRelativeFrame = ContainerRelativeFrame(
                try call.required(), alignment: try call.alignment())
            if let compute = call.closure() {
                return .each { [frame] in $1.modify($0, hook: .relativeFrame(frame, compute)) }
            }
            frame.length = .parts(
                count: max(1, try call.optional("count") ?? 1), span: max(0, try call.optional("span") ?? 1),
                spacing: try call.length("spacing") ?? 0)
            return .layout(.containerRelativeFrame(frame))
        }
    }

}
