import { randomInt } from "node:crypto";

export const ADJECTIVES = `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious
  Dapper Daring Deft Eager Fair Fleet Gallant Gentle Golden Happy Hardy Honest Jolly Keen Kind
  Lively Loyal Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Ready Rosy Serene
  Silver Snowy Steady Sunny Swift Tidy Wise`.split(/\s+/);

export const ANIMALS = `Alpaca Badger Bison Crane Dolphin Dove Eagle Egret Falcon Finch Fox Gazelle
  Gecko Hare Hedgehog Heron Ibis Jaguar Kestrel Koala Lark Lemur Llama Lynx Magpie Marmot Moose
  Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Puffin Quail Raven Robin Seal
  Sparrow Swan Tiger Turtle Walrus Wren`.split(/\s+/);

/** Such as "Plucky Otter 42". */
export function generateName(): string {
  const pick = (words: string[]): string => words[randomInt(words.length)]!;
  return `${pick(ADJECTIVES)} ${pick(ANIMALS)} ${randomInt(10, 69)}`;
}
