import { catalogue } from "@/lib/messages/catalogue";

/** A newcomer's name. Every adjective must fit every animal: keep to animals of one gender. */
export const t = catalogue("names", {
  generated: "{adjective} {animal} {number}",
  adjectives:
    "Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Dapper Daring Deft Eager Fair Fleet Gallant Gentle Golden Happy Hardy Honest Jolly Keen Kind Lively Loyal Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Ready Rosy Serene Silver Snowy Steady Sunny Swift Tidy Wise",
  animals:
    "Alpaca Badger Bison Crane Dolphin Dove Eagle Egret Falcon Finch Fox Gazelle Gecko Hare Hedgehog Heron Ibis Jaguar Kestrel Koala Lark Lemur Llama Lynx Magpie Marmot Moose Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Puffin Quail Raven Robin Seal Sparrow Swan Tiger Turtle Walrus Wren",
});
