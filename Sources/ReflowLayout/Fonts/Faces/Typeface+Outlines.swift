import CHarfBuzz

extension Typeface {
    /// Gathers what HarfBuzz draws, as SVG's path data.
    private struct Tracing {
        var data: String = ""
        var origin: Point = .zero
        var scale: Double

        static func add(_ command: String, _ points: [(Float, Float)], to pointer: UnsafeMutableRawPointer?) {
            guard let tracing = pointer?.assumingMemoryBound(to: Tracing.self) else { return }
            let (origin, scale) = (tracing.pointee.origin, tracing.pointee.scale)
            let numbers = points.flatMap { [origin.x + Double($0), -origin.y - Double($1)] }
            tracing.pointee.data +=
                command + numbers.map { String(Int(exactly: ($0 * scale).rounded()) ?? 0) }.joined(separator: " ")
        }
    }

    /// A shaped string as SVG's path data, at 1000 units to the em with the baseline at 0, and its advance in them.
    package func outline(of string: String) -> (data: String, width: Double) {
        let buffer = hb_buffer_create()
        let pen = hb_draw_funcs_create()
        defer {
            hb_buffer_destroy(buffer)
            hb_draw_funcs_destroy(pen)
        }
        hb_draw_funcs_set_move_to_func(pen, { _, data, _, x, y, _ in Tracing.add("M", [(x, y)], to: data) }, nil, nil)
        hb_draw_funcs_set_line_to_func(pen, { _, data, _, x, y, _ in Tracing.add("L", [(x, y)], to: data) }, nil, nil)
        hb_draw_funcs_set_quadratic_to_func(
            pen, { _, data, _, x1, y1, x, y, _ in Tracing.add("Q", [(x1, y1), (x, y)], to: data) }, nil, nil)
        hb_draw_funcs_set_cubic_to_func(
            pen, { _, data, _, x1, y1, x2, y2, x, y, _ in Tracing.add("C", [(x1, y1), (x2, y2), (x, y)], to: data) },
            nil, nil)
        hb_buffer_add_utf8(buffer, string, -1, 0, -1)
        hb_buffer_set_language(buffer, hb_language_from_string("und", -1))
        hb_buffer_guess_segment_properties(buffer)
        hb_shape(font, buffer, nil, 0)

        let count = Int(hb_buffer_get_length(buffer))
        let glyphs = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
        let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
        var tracing = Tracing(scale: 1000 / unitsPerEm)
        var advance = 0.0
        for (glyph, position) in zip(glyphs, positions) {
            tracing.origin = Point(x: advance + Double(position.x_offset), y: Double(position.y_offset))
            withUnsafeMutablePointer(to: &tracing) { typeface_draw_glyph(font, glyph.codepoint, pen, $0) }
            advance += Double(position.x_advance)
        }
        return (tracing.data, advance * tracing.scale)
    }
}
