//! Shape inference, rounding and printing, through the public interface.

use plumbline_hlo::{Carrier, Elem, Graph, MultiplyAdd, Output, Tensor, Type, einsum};
use proptest::prelude::*;

fn input(graph: &Graph, name: &str, shape: &[usize]) -> Tensor {
    graph.parameter(name, Type::new(Elem::F32, shape))
}

fn text(value: Tensor) -> String {
    value.graph().clone().finish(&[Output::new(value)]).text
}

#[test]
fn prints_live_operations_once() {
    let graph = Graph::new();
    let (x, state) = (input(&graph, "x", &[2]), input(&graph, "state", &[2]));
    let _unused = input(&graph, "unused", &[2]).tanh();
    let sum = x.exp() + x.exp() * 1e-5;
    sum.label("sum");
    assert_eq!(
        graph.finish(&[Output::in_place_of(sum, state)]).text,
        "module {
  func.func @main(
    %x: tensor<2xf32>,
    %state: tensor<2xf32> {iree.abi.output = 0 : index}
  ) -> (tensor<2xf32>) {
    %0 = stablehlo.exponential %x : tensor<2xf32>
    %1 = stablehlo.constant dense<9.99999975e-6> : tensor<2xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<2xf32>
    %3 = stablehlo.add %0, %2 : tensor<2xf32>  // sum
    return %3 : tensor<2xf32>
  }
}
"
    );
}

#[test]
fn a_bf16_carrier_rounds_every_inexact_result_and_every_constant() {
    let x = input(&Graph::new(), "x", &[4]).on(Carrier::Bf16);
    let text = text((x * 0.044715).maximum(0.0).tanh().reshape(&[2, 2]));
    assert_eq!(text.matches("reduce_precision").count(), 3, "{text}");
    assert!(text.contains("dense<4.46777344e-2>"), "{text}");
}

#[test]
fn mixed_carriers_promote_to_f32() {
    let graph = Graph::new();
    let sum = input(&graph, "x", &[4]).on(Carrier::Bf16) + input(&graph, "y", &[4]);
    assert_eq!(sum.carrier(), Carrier::F32);
    assert_eq!(text(sum).matches("reduce_precision").count(), 1);
}

#[test]
fn einsum_orders_the_result_as_written() {
    let graph = Graph::new();
    let (q, k) = (input(&graph, "q", &[2, 3, 5, 7]), input(&graph, "k", &[2, 5, 11, 7]));
    let scores = einsum("bthd,bhsd->bsht", &q, &k);
    assert_eq!(scores.shape(), [2, 11, 5, 3]);
    let text = text(scores);
    assert!(text.contains("batching_dims = [0, 2] x [0, 1], contracting_dims = [3] x [3]"), "{text}");
}

#[test]
#[should_panic(expected = "after `layers.3.mlp:in`: tensor<2x3xf32> and tensor<4xf32> differ")]
fn a_shape_bug_names_the_place_and_both_types() {
    let graph = Graph::new();
    let x = input(&graph, "x", &[2, 3]);
    x.label("layers.3.mlp:in");
    let _ = x + input(&graph, "y", &[4]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn broadcasting_restores_axes_that_one_side_lacks(
        axes in prop::collection::vec((1..6_usize, any::<bool>()), 1..5),
        dropped in 0..4_usize,
    ) {
        let whole: Vec<_> = axes.iter().map(|&(size, _)| size).collect();
        let thin: Vec<_> = axes.iter().skip(dropped).map(|&(size, keep)| if keep { size } else { 1 }).collect();
        let graph = Graph::new();
        let (a, b) = (input(&graph, "a", &whole), input(&graph, "b", &thin));
        prop_assert_eq!((&a * &b).shape().to_vec(), whole.clone());
        prop_assert_eq!((&b * &a).shape().to_vec(), whole);
    }

    #[test]
    fn einsum_gives_each_letter_its_size_in_any_order(
        sizes in prop::array::uniform5(1..6_usize),
        left in Just(vec!['a', 'b', 'c', 'd']).prop_shuffle(),
        right in Just(vec!['a', 'b', 'e']).prop_shuffle(),
        out in Just(vec!['a', 'c', 'd', 'e']).prop_shuffle(),
    ) {
        let shape = |letters: &[char]| Vec::from_iter(letters.iter().map(|&letter| sizes[letter as usize - 'a' as usize]));
        let graph = Graph::new();
        let (x, y) = (input(&graph, "x", &shape(&left)), input(&graph, "y", &shape(&right)));
        let [a, b, c] = [&left, &right, &out].map(String::from_iter);
        prop_assert_eq!(einsum(&format!("{a},{b}->{c}"), &x, &y).shape().to_vec(), shape(&out));
    }

    #[test]
    fn each_operation_changes_only_its_own_axis(shape in prop::collection::vec(1..6_usize, 1..5), axis in 0..4_usize) {
        let axis = axis % shape.len();
        let with = |sizes: &[usize]| [&shape[..axis], sizes, &shape[axis + 1..]].concat();
        let x = input(&Graph::new(), "x", &shape);
        for at in [axis as isize, axis as isize - shape.len() as isize] {
            prop_assert_eq!(x.sum(at).shape().to_vec(), with(&[1]));
            prop_assert_eq!(x.softmax(at).shape().to_vec(), shape.clone());
            prop_assert_eq!(x.pick(at, 0).shape().to_vec(), with(&[]));
            prop_assert_eq!(x.unflatten(at, &[1, shape[axis]]).shape().to_vec(), with(&[1, shape[axis]]));
        }
        let stacked = Tensor::stack(&[x.clone(), x.clone(), x], axis as isize);
        prop_assert_eq!(stacked.shape().to_vec(), with(&[3, shape[axis]]));
    }

    #[test]
    fn slices_join_back_to_the_whole(shape in prop::collection::vec(2..6_usize, 1..5), axis in 0..4_usize) {
        let axis = (axis % shape.len()) as isize;
        let x = input(&Graph::new(), "x", &shape);
        let joined = Tensor::concat(&[x.slice(axis, 0..1), x.slice(axis, 1..x.size(axis))], axis);
        prop_assert_eq!(joined.ty(), x.ty());
    }
}

#[test]
fn a_fused_multiply_add_and_a_cube_round_once() {
    let roundings = |form, op: fn(&Tensor) -> Tensor| {
        let x = input(&Graph::with_multiply_add(form), "x", &[2]).on(Carrier::Bf16);
        let result = op(&x);
        assert_eq!(result.carrier(), Carrier::Bf16);
        text(result).matches("reduce_precision").count() - 1
    };
    assert_eq!(MultiplyAdd::ALL.map(|form| roundings(form, |x| x.plus_product(x, 0.3))), [2, 1]);
    assert_eq!(roundings(MultiplyAdd::Sequential, Tensor::cube), 1);
    assert_eq!(roundings(MultiplyAdd::Sequential, |x| x.exp().unsqueeze(0).with_rounding(Tensor::clone)), 0);
}
