import ReflowLayout
import ReflowSession
import ReflowViews

/// What the system draws over a window, as SVG.
struct SystemChrome {
    let picture: Picture

    private var window: Rect { picture.window }
    private var ink: String { picture.isDark ? "#fff" : "#000" }

    /// The radius of the screen's corners. Devices with a home indicator have round ones.
    var cornerRadius: Double {
        let environment = picture.environment
        let radius: Double = environment.safeArea.bottom > 0 ? (environment.device?.isPad == true ? 18 : 52) : 4
        return min(radius, window.width / 2, window.height / 2)
    }

    /// The status bar, the camera and the home indicator.
    var bars: String {
        let insets = picture.environment.safeArea
        var markup = ""
        if insets.bottom > 0 {
            markup += Self.box(Rect(x: window.midX - 70, y: window.maxY - 13, width: 140, height: 5), radius: 2.5, ink)
        }
        guard insets.top > 0, window.width >= 300 else { return markup }
        let hasIsland = insets.top > 40
        let (middle, margin) = (insets.top / 2 + (hasIsland ? 1.5 : 0), hasIsland ? (window.width - 125) / 4 + 4 : 40)
        let size: Double = hasIsland ? 17 : 12
        if hasIsland {
            markup += Self.box(Rect(x: window.midX - 62, y: middle - 18, width: 125, height: 36), radius: 18, "#000")
        }
        markup += SVGWriter.caption(
            "9:41", at: Point(x: margin, y: middle + size * 0.36), size: size, fill: ink, isBold: true)
        let (unit, right) = (size / 17, window.maxX - margin)
        for step in 0..<4 {
            let height = (5 + 2.4 * Double(step)) * unit
            let x = right + (Double(step) * 5.3 - 27) * unit
            markup += Self.box(
                Rect(x: x, y: middle + 6 * unit - height, width: 3.3 * unit, height: height), radius: 1, ink)
        }
        return markup
            + Self.box(Rect(x: right, y: middle - 6 * unit, width: 25 * unit, height: 12 * unit), radius: 4 * unit, ink)
    }

    var keyboard: String {
        let height = picture.environment.window.keyboardHeight
        guard height > 0 else { return "" }
        let plate = Rect(x: 0, y: window.maxY - height, width: window.width, height: height + 30)
        let (top, bottom) = (height > 300 ? 50.0 : 40, picture.environment.safeArea.bottom > 30 ? 68.0 : 4)
        let (pitch, unit) = ((height - top - bottom) / 4, max(0, window.width - 8) / 10)
        var markup = Self.box(plate, radius: 26, picture.isDark ? "#1d1d1f" : "#dfe0e6")
        func key(_ label: String, row: Int, from start: Double, width: Double) {
            let cap = Rect(
                x: 4 + start * unit, y: plate.y + top + Double(row) * pitch, width: width * unit, height: pitch
            )
            .inset(by: Insets(top: 0, leading: 3, bottom: pitch / 5, trailing: 3))
            let size = min(cap.height * 0.55, label.count == 1 ? 23 : 16)
            markup +=
                Self.box(cap, radius: 8, picture.isDark ? "#434345" : "#fff")
                + SVGWriter.caption(label, at: Point(x: cap.midX, y: cap.midY + size * 0.3), size: size, fill: ink)
        }
        for (row, letters) in ["qwertyuiop", "asdfghjkl", "zxcvbnm"].enumerated() {
            for (column, letter) in letters.enumerated() {
                key(String(letter), row: row, from: Double(10 - letters.count) / 2 + Double(column), width: 1)
            }
        }
        key("⇧", row: 2, from: 0, width: 1.3)
        key("⌫", row: 2, from: 8.7, width: 1.3)
        key("123", row: 3, from: 0, width: 2.5)
        key("space", row: 3, from: 2.5, width: 5)
        key("return", row: 3, from: 7.5, width: 2.5)
        return markup
    }

    /// Hazard stripes along each stretch of the window's edge that something crosses.
    var overflowStripes: String {
        let depth = 5.0
        let strips = picture.overflowingMarks.compactMap(\.visibleFrame).flatMap { frame -> [Rect] in
            guard let seen = frame.intersection(window) else { return [] }
            return [
                frame.minX < -0.5 ? Rect(x: depth / 2, y: seen.y, width: 0, height: seen.height) : nil,
                frame.maxX > window.maxX + 0.5
                    ? Rect(x: window.maxX - depth / 2, y: seen.y, width: 0, height: seen.height) : nil,
                frame.minY < -0.5 ? Rect(x: seen.x, y: depth / 2, width: seen.width, height: 0) : nil,
                frame.maxY > window.maxY + 0.5
                    ? Rect(x: seen.x, y: window.maxY - depth / 2, width: seen.width, height: 0) : nil,
            ].compactMap { $0 }
        }.distinct
        guard !strips.isEmpty else { return "" }
        let lines = strips.map { strip in
            let line = [("d", "M\(strip.x.css) \(strip.y.css)L\(strip.maxX.css) \(strip.maxY.css)")]
            return XML.element("path", line + [("stroke", "#ffd600")])
                + XML.element("path", line + [("stroke", "#d70015"), ("stroke-dasharray", "6 6")])
        }
        return XML.element(
            "g", [("class", "overflow"), ("stroke-width", depth.css)],
            content: "<title>Overflows the window</title>" + lines.joined())
    }

    static func box(_ frame: Rect, radius: Double, _ fill: String) -> String {
        XML.element("rect", frame.attributes + [("rx", radius.css), ("fill", fill)])
    }
}
