import ReflowSession
import Testing

struct WordingTests {
    @Test(arguments: [
        (0.5, "0.5"), (0.05, "0.05"), (-12.000_301, "-12.000301"), (3.100_000_4, "3.1"), (0.999_999_9, "1"),
        (10.01, "10.01"),
    ])
    func aNumberHasNoTrailingZeros(number: Double, text: String) {
        #expect(number.literal() == text)
    }

    @Test(arguments: [1, 3, 6, 7, 20])
    func groupsComeInOrderOfFirstAppearance(groupCount: Int) {
        let expected: [[Int]] = (0..<groupCount).map { Array(stride(from: $0, to: 100, by: groupCount)) }
        #expect((0..<100).grouped { $0 % groupCount } == expected)
    }
}
