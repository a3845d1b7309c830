import ReflowLayout
import ReflowViews

/// The pieces of iOS 26's controls, by eye from screenshots.
extension Painter {
    mutating func items(of ornament: Ornament, _ look: Appearance, in frame: Rect, view: Int?, _ context: Context)
        -> [DisplayItem]
    {
        func fill(_ paint: Paint, _ area: Rect, _ shapeOutline: ShapeOutline = .capsule) -> [DisplayItem] {
            shape(Appearance(shapeOutline, paint: paint), in: area, view: view, context)
        }
        func stroke(_ paint: Paint, _ shapeOutline: ShapeOutline, width: Double) -> [DisplayItem] {
            var options = StrokeOptions()
            options.cap = "round"
            let line = Appearance(shapeOutline, paint: paint, strokeWidth: width, detail: .stroke(options))
            return shape(line, in: frame, view: view, context)
        }
        func raised(_ items: [DisplayItem], radius: Double) -> [DisplayItem] {
            let shadow = PaintEffect.shadow(
                Paint(hex: 0, opacity: 0.13), radius: radius, offset: Point(x: 0, y: radius / 3))
            let extent = (items.extent ?? frame).inset(by: Insets(.all, -4 * radius))
            return [item(.group(.effect(shadow), items), extent, view: view)]
        }
        /// A box that slides along the frame, from its leading edge at 0 to its trailing edge at 1.
        func box(width: Double, height: Double, at share: Double, margin: Double = 0) -> Rect {
            let travel = (frame.width - width - 2 * margin) * (context.isMirrored ? 1 - share : share)
            return Rect(x: frame.x + margin + travel, y: frame.midY - height / 2, width: width, height: height)
        }
        func track(filledTo share: Double, height: Double) -> [DisplayItem] {
            fill(.fill, box(width: frame.width, height: height, at: 0))
                + fill(look.paint, box(width: frame.width * share, height: height, at: 0))
        }
        func unit(_ share: Double) -> Double { share.isNaN ? 0 : min(max(share, 0), 1) }

        switch ornament {
        case .toggle(let isOn):
            return fill(look.paint, frame)
                + fill(.white, box(width: 37, height: frame.height - 4, at: isOn ? 1 : 0, margin: 2))
        case .progress(let share): return track(filledTo: unit(share), height: frame.height)
        case .slider(let share):
            return track(filledTo: unit(share), height: 6)
                + raised(fill(.white, box(width: 37, height: 24, at: unit(share))), radius: 3)
        case .dial(let share):
            func arc(_ share: Double) -> ShapeOutline {
                var path = VectorPath()
                let radius = frame.width / 2
                path.addArc(
                    center: Point(x: radius, y: radius), radius: radius - 3, from: 0.8 * .pi, by: 1.4 * .pi * share)
                return .path(path)
            }
            return stroke(.fill, arc(1), width: 6) + stroke(.label, arc(unit(share)), width: 6)
        case .spinner:
            let side = frame.width
            let spoke = VectorPath([
                .move(Point(x: side / 2, y: side * 0.07)), .line(Point(x: side / 2, y: side * 0.27)),
            ])
            return (0..<8).flatMap { step in
                let turn = ShapeOutline.Alteration.transform(.rotation(-Double(step) * .pi / 4), anchor: .center)
                return stroke(
                    Paint.secondaryLabel.fading(by: 1 - Double(step) / 10), .altered(.path(spoke), turn),
                    width: side / 8)
            }
        case .stepper:
            let bars = [
                box(width: 14, height: 2, at: 0.2), box(width: 14, height: 2, at: 0.8),
                box(width: 14, height: 14, at: 0.8).inset(by: Insets(.horizontal, 6)),
            ]
            let plate = fill(Paint.fill.fading(by: 0.6), frame) + fill(.separator, box(width: 1, height: 22, at: 0.5))
            return plate + bars.flatMap { fill(.label, $0) }
        case .colorWell:
            let hues = [0xff383c, 0xffcc00, 0x34c759, 0x00c0e8, 0x6155f5, 0xcb30e0]
            return hues.enumerated().flatMap { step, hue in
                let ring = ShapeOutline.altered(.circle, .inset(2))
                return stroke(
                    Paint(hex: hue), .altered(ring, .trim(from: Double(step) / 6, to: Double(step + 1) / 6)), width: 3.5
                )
            }
        case .glass:
            return raised(
                fill(Paint(.material(Paint(light: 0xffffff, 0.75, dark: 0x262628, 0.8))), frame, look.shapeOutline),
                radius: 9)
                + stroke(Paint(light: 0xffffff, 0.9, dark: 0xffffff, 0.14), look.shapeOutline, width: 0.7)
        case .sheet:
            let dimming = fill(Paint(light: 0, 0.2, dark: 0, 0.48), window, .rectangle(cornerRadius: 0))
            return dimming + fill(look.paint, frame, look.shapeOutline)
        }
    }
}
