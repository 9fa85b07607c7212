import { randomInt } from "node:crypto";

export const ADJECTIVES = `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious
  Dapper Daring Deft Eager Fair Fleet Gallant Gentle Golden Happy Hardy Honest Jolly Keen Kind
  Lively Loyal Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Ready Rosy Serene
  Silver Snowy Steady Sunny Swift Tidy Wise`.split(/\s+/);

export const ANIMALS = `Alpaca Badger Bison Crane Dolphin Dove Eagle Egret Falcon Finch Fox Gazelle
  Gecko Hare Hedgehog Heron Ibis Jaguar Kestrel Koala Lark Lemur Llama Lynx Magpie Marmot Moose
  Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Puffin Quail Raven Robin Seal
  Sparrow Swan Tiger Turtle Walrus Wren`.split(/\s+/);

const GENERATED = new RegExp(`^(${ADJECTIVES.join("|")}) (${ANIMALS.join("|")}) \\d+$`);

/** Such as "Plucky Otter 42". The number grows by two digits with every second try that was taken. */
export function generateName(tries = 1): string {
  const pick = (words: string[]): string => words[randomInt(words.length)]!;
  // Some higher numbers read as rude words.
  const pairs = Array.from({ length: Math.ceil(tries / 2) }, () => randomInt(10, 45));
  return `${pick(ADJECTIVES)} ${pick(ANIMALS)} ${pairs.join("")}`;
}

export function looksGenerated(name: string): boolean {
  return GENERATED.test(name);
}
