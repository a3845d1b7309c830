/// A line through a view by which it is aligned: SwiftUI's `HorizontalAlignment` or `VerticalAlignment`.
package struct AlignmentGuide: Hashable, Sendable {
    /// Even for a horizontal guide and odd for a vertical one; the rest says which.
    let code: Int32

    package static var leading: AlignmentGuide { AlignmentGuide(code: 0) }
    package static var top: AlignmentGuide { AlignmentGuide(code: 1) }
    package static var horizontalCenter: AlignmentGuide { AlignmentGuide(code: 2) }
    package static var verticalCenter: AlignmentGuide { AlignmentGuide(code: 3) }
    package static var trailing: AlignmentGuide { AlignmentGuide(code: 4) }
    package static var bottom: AlignmentGuide { AlignmentGuide(code: 5) }
    package static var firstTextBaseline: AlignmentGuide { AlignmentGuide(code: 7) }
    package static var lastTextBaseline: AlignmentGuide { AlignmentGuide(code: 9) }

    private static var firstCustomCode: Int32 { 10 }

    /// The guide of a custom `AlignmentID`. Two guides are the same when their axis and hook are.
    ///
    /// The hook, from 0 up, is what `LayoutHooks.defaultAlignment` receives.
    package static func custom(_ axis: Axis, hook: Int) -> AlignmentGuide {
        AlignmentGuide(code: firstCustomCode + Int32(hook & 0xFFF_FFFF) * 2 + Int32(axis.rawValue))
    }

    /// The axis along which the guide's value is measured: horizontal for `leading`.
    package var axis: Axis { code & 1 == 0 ? .horizontal : .vertical }

    /// The hook of a custom guide.
    package var hook: Int? { code < Self.firstCustomCode ? nil : Int((code - Self.firstCustomCode) / 2) }

    package var isBaseline: Bool { code == 7 || code == 9 }

    /// How far through a view a built-in guide lies unless the view says otherwise.
    var fraction: Double { code < 6 ? Double(code >> 1) * 0.5 : 1 }

    /// Whether the guide is an edge or the centre.
    var isGeometric: Bool { code < 6 }

    /// The share of spare room that goes before views lined up on this guide.
    var slackFraction: Double { isGeometric ? fraction : 0 }

    /// The share of spare room that goes before a block that has no guides, which any other guide centres.
    var blockFraction: Double { isGeometric ? fraction : 0.5 }
}
