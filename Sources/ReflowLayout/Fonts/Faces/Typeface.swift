import CHarfBuzz

/// One face of a font file, read and shaped by HarfBuzz. Lengths are in ems.
///
/// HarfBuzz allows any thread to use a font that has been made immutable.
package final class Typeface: @unchecked Sendable {
    package let postScriptName: String
    package let fullName: String
    package let familyName: String
    /// On the scale of 100 to 900.
    package let weight: Double
    package let isItalic: Bool
    /// Whether it is an instance of a font with axes, which can also be set between its named instances.
    package let isVariable: Bool
    let ascender: Double
    let descender: Double
    let lineGap: Double
    let capHeight: Double
    let xHeight: Double
    let font: OpaquePointer?
    let unitsPerEm: Double

    /// No real collection has more.
    private static let faceLimit: UInt32 = 256

    /// The faces and named instances in the bytes of a TrueType or OpenType file or collection; none in any other.
    package static func faces(in bytes: [UInt8]) -> [Typeface] {
        let blob = bytes.withUnsafeBytes {
            hb_blob_create(
                $0.baseAddress?.assumingMemoryBound(to: CChar.self), UInt32(clamping: $0.count),
                HB_MEMORY_MODE_DUPLICATE, nil, nil)
        }
        defer { hb_blob_destroy(blob) }
        return (0..<min(hb_face_count(blob), faceLimit)).flatMap { index -> [Typeface] in
            let face = hb_face_create(blob, index)
            defer { hb_face_destroy(face) }
            guard hb_face_get_glyph_count(face) > 0 else { return [] }
            let instances = 0..<min(hb_ot_var_get_named_instance_count(face), faceLimit)
            return [Typeface(face)] + instances.map { Typeface(face, instance: $0) }
        }
    }

    private init(_ face: OpaquePointer?, instance: UInt32? = nil) {
        let font = hb_font_create(face)
        if let instance { hb_font_set_var_named_instance(font, instance) }
        let unitsPerEm = Double(max(1, hb_face_get_upem(face)))
        func name(_ id: hb_ot_name_id_t) -> String {
            var bytes = [CChar](repeating: 0, count: 256)
            var length = UInt32(bytes.count)
            hb_ot_name_get_utf8(face, id, nil, &length, &bytes)
            return String(decoding: bytes.prefix(Int(length)).map(UInt8.init(bitPattern:)), as: UTF8.self)
        }
        func metric(_ tag: hb_ot_metrics_tag_t) -> Double {
            var position: hb_position_t = 0
            hb_ot_metrics_get_position_with_fallback(font, tag, &position)
            return Double(position) / unitsPerEm
        }
        // The numbers are OpenType's name IDs.
        let family = name(16).isEmpty ? name(1) : name(16)
        familyName = family
        if let instance {
            let style = name(hb_ot_var_named_instance_get_subfamily_name_id(face, instance))
            let given = name(hb_ot_var_named_instance_get_postscript_name_id(face, instance))
            fullName = family + " " + style
            postScriptName = given.isEmpty ? (family + "-" + style).filter { $0 != " " } : given
        } else {
            (postScriptName, fullName) = (name(6), name(4))
        }
        weight = Double(hb_style_get_value(font, HB_STYLE_TAG_WEIGHT))
        isItalic = hb_style_get_value(font, HB_STYLE_TAG_ITALIC) > 0
        isVariable = hb_ot_var_has_data(face) != 0
        ascender = max(0, metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER))
        descender = abs(metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER))
        lineGap = max(0, metric(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP))
        capHeight = metric(HB_OT_METRICS_TAG_CAP_HEIGHT)
        xHeight = metric(HB_OT_METRICS_TAG_X_HEIGHT)
        hb_font_make_immutable(font)
        self.font = font
        self.unitsPerEm = unitsPerEm
    }

    deinit { hb_font_destroy(font) }

    /// The shaped advance of each `Character`, or nil for one that the face lacks. A ligature's first character has all
    /// of its advance.
    package func widths(of string: String, hasMonospacedDigits: Bool) -> [Double?] {
        let buffer = hb_buffer_create()
        defer { hb_buffer_destroy(buffer) }
        var widths: [Double?] = []
        for character in string {
            for scalar in character.unicodeScalars {
                hb_buffer_add(buffer, scalar.value, UInt32(clamping: widths.count))
            }
            widths.append(0)
        }
        hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE)
        // Left to guess, HarfBuzz would take the language from the host's locale.
        hb_buffer_set_language(buffer, hb_language_from_string("und", -1))
        hb_buffer_guess_segment_properties(buffer)
        var tabularDigits = hb_feature_t(tag: hb_tag_from_string("tnum", -1), value: 1, start: 0, end: .max)
        hb_shape(font, buffer, &tabularDigits, hasMonospacedDigits ? 1 : 0)
        let count = Int(hb_buffer_get_length(buffer))
        let glyphs = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
        let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
        for (glyph, position) in zip(glyphs, positions) {
            let index = Int(glyph.cluster)
            widths[index] =
                glyph.codepoint == 0 ? nil : widths[index].map { $0 + Double(position.x_advance) / unitsPerEm }
        }
        return widths
    }
}

extension Typeface: Hashable {
    package static func == (left: Typeface, right: Typeface) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
